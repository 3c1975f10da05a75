"""Grammars with patterns: the tools on text, and the interfaces of the parsers."""

import json

import pytest

from conformance.text import GLR_PROGRAMS, PROGRAMS, saved
from devkit.places import ANOA, ROOT
from devkit.process import run

QUERY = ROOT / "examples/query/query.y"
EVERY_PROGRAM = {**PROGRAMS, **GLR_PROGRAMS}


def test_an_error_has_its_line_and_a_caret(tmp_path):
    (tmp_path / "in.sql").write_bytes("\ufeffselect 1;\r\n\tselect 'é' as ?;\r\n".encode())
    assert run(ANOA, "parse", QUERY, "--file=in.sql", cwd=tmp_path, status=1).splitlines()[:3] == [
        "in.sql:2:16: syntax error, unexpected invalid token, expected name",
        "    2 |         select 'é' as ?;",
        "      |                       ^"]


@pytest.mark.parametrize("directive", ["", "%glr-parser"], ids=["lr", "glr"])
def test_the_parser_decides_a_soft_keyword(directive, tmp_path):
    (tmp_path / "g.y").write_text(directive + QUERY.read_text())
    listed = run(ANOA, "parse", "--tokens", tmp_path / "g.y", stdin="select 1 order BY by desc;")
    assert [line.split()[2] for line in listed.splitlines()] == [
        '"select"', "NUMBER", '"order"', '"by"', "NAME", '"desc"', "';'"]


BLOCKS = r"""%define parse.error.opener
%token N "a number" /\d/ IF "'if'" /if/ END "end"
%skip /\s/
%label '+' '-' "*" "an operator"
%label '!' '+' "a sign that is never expected whole"
%left '+' '-' "*"
%%
block: %empty | block IF sum ':' block END | block '!';
sum: N | '(' sum ')' | N '[' sum ']' | sum '+' sum | sum '-' sum | sum "*" sum;"""


@pytest.mark.parametrize("language", PROGRAMS)
def test_labels_of_token_sets_and_openers(language, tmp_path):
    PROGRAMS[language].make(BLOCKS, tmp_path)
    texts = saved([b"if (1 +\n2[\n(3)", b"if 1:\nif 2:\nif 3: end\n)", b"if 1 + :"], tmp_path)
    assert [line.partition(", ")[2] for line in PROGRAMS[language].transcript(tmp_path, texts)[1]
            ] == [
        "unexpected end of file, expected ']' or an operator; ']' is needed to close '[' at line 2",
        "unexpected ')', expected 'end', 'if' or '!'; 'end' is needed to close 'if' at line 2",
        "unexpected ':', expected a number or '('", ""]


@pytest.mark.parametrize("declaration, cause", [
    ("%label 'a' s \"x\"", "s is none"), ("%label 'a' B \"x\"", "has no token B"),
    ("%label 'a' 'b'", "expected a string"),
    ("%glr-parser %define parse.error.opener", "needs a parser without GLR")])
def test_bad_labels_and_openers(declaration, cause, tmp_path):
    (tmp_path / "g.y").write_text(f"{declaration}\n%%\ns: 'a' 'b';")
    assert cause in run(ANOA, "g.y", cwd=tmp_path, status=1)


def test_tools_print_a_token_as_they_read_it(tmp_path):
    (tmp_path / "g.y").write_text("%token NIL \"'nil'\" OR \"'or'\"\n%%\ne: NIL | e OR e;")
    assert "Example: NIL OR NIL • OR NIL" in run(ANOA, "explain", "g.y", cwd=tmp_path, status=1)
    assert run(ANOA, "parse", "--flat", "g.y", "NIL 'or' \"'nil'\"", cwd=tmp_path).endswith(
        "(e (e NIL) OR (e NIL))\n")


@pytest.mark.parametrize("language", PROGRAMS)
def test_closing_tokens_come_first_and_are_never_cut(language, tmp_path):
    operators = " | ".join(f"sum '{sign}' N" for sign in "+-*/%^<>=&")
    closed = " | ".join(f"'[' sum '{letter}'" for letter in "abcdefghi")
    PROGRAMS[language].make(f"""%token N "a number" /\\d/\n%%
        all: '(' sums ')' | {closed}; sums: sum | sums ',' sum; sum: N | {operators};""", tmp_path)
    (tmp_path / "a").write_text("(11")
    (tmp_path / "b").write_text("[1")
    assert PROGRAMS[language].transcript(tmp_path, ["a", "b"])[1][:2] == [
        "a:1:3: syntax error, unexpected number, expected ')', ',', '+', '-', '*', '/', '%' "
        "or 5 more",
        "b:1:3: syntax error, unexpected end of file, expected 'a', 'b', 'c', 'd', 'e', 'f', 'g', "
        "'h', 'i' or 10 more"]


@pytest.mark.parametrize("language, options", [
    *((language, "") for language in PROGRAMS), ("c", "%define parse.lac full")])
def test_a_message_by_example(language, options, tmp_path):
    PROGRAMS[language].make(options + """\n%token N /\\d/\n%error '(' N ';' : "no \\"')'\\""\n%%
        all: sum ';'; sum: term | sum '+' term; term: N | '(' sum ')';""", tmp_path)
    (tmp_path / "a").write_text("1+(2;")
    (tmp_path / "b").write_text("1+;")
    assert PROGRAMS[language].transcript(tmp_path, ["a", "b"])[1][:2] == [
        "a:1:5: syntax error: no \"')'\"", "b:1:3: syntax error, unexpected ';', expected N or '('"]


def test_each_line_as_an_input_keeps_its_number():
    assert "\n<stdin>:2:7: syntax error" in run(
        ANOA, "parse", "--lines", "--file=-", QUERY, stdin="select 1;\nselect;\n", status=1)


def test_t_still_abbreviates_trace():
    assert run(ANOA, "parse", "--t", QUERY, "--text=").startswith("Stack")
    assert "total" in run(ANOA, "sentences", "--t", QUERY)


def test_any_nonterminal_is_a_start():
    assert run(ANOA, "parse", "--flat", "--start=expression", QUERY, "--text=-'a\\'") == (
        """(expression '-' (expression STRING:"'a\\\\'"))\n""")
    texts = run(ANOA, "sentences", "--text", "--start=table", QUERY)
    run(ANOA, "parse", "--lines", "--file=-", "--start=table", QUERY, stdin=texts)
    assert "did you mean 'table'" in run(ANOA, "parse", "--start=tabel", QUERY, "NAME", status=2)


@pytest.mark.parametrize("example", ["json", "query", "strings"])
def test_sentences_scan_back_to_their_tokens(example):
    grammar = ROOT / f"examples/{example}/{example}.y"
    texts = run(ANOA, "sentences", "-n40", "--text", "--null", grammar).split("\0")[:-1]
    listings = [run(ANOA, "parse", "--tokens", grammar, f"--text={text}") for text in texts]
    scanned = "".join(" ".join(line.split()[2] for line in listing.splitlines()) + "\n"
                      for listing in listings)
    drawn = run(ANOA, "sentences", "-n40", grammar)
    trees = [run(ANOA, "parse", "--flat", "--lines", grammar, stdin=lines)
             for lines in (scanned, drawn)]
    assert trees[0] == trees[1] and len(texts) == 40


def test_explanations_and_json_have_text(tmp_path):
    (tmp_path / "g.y").write_text("%token N /\\d+/\n%skip / /\n%%\ne: N | e '+' e;")
    assert "Example: 0 + 0 • + 0\n" in run(ANOA, "explain", "g.y", cwd=tmp_path, status=1)
    example = json.loads(run(ANOA, "explain", "--json", "g.y", cwd=tmp_path, status=1))[
        "conflicts"][0]["example"]
    assert (example["text"], example["offset"]) == ("0 + 0 + 0", 6)
    run(ANOA, "--json=g.json", "g.y", cwd=tmp_path)
    scanner = json.loads((tmp_path / "g.json").read_text())["scanner"]
    moves = scanner["states"][scanner["modes"][0]["start"]]["moves"]
    target, = (to for first, last, to in moves if first <= ord("7") <= last)
    assert scanner["rules"][scanner["states"][target]["rule"]]["text"] == "\\d+"


# Each makes a token of a digit n and the n bytes after it, where the parser can take one.
C_HOOK = """{{
  size_t size = in{0}end < in{0}length ? (size_t) (in{0}text[in{0}end] - '0') : 10;
  (void) value;
  if (size > 9 || size >= in{0}length - in{0}end || !{1}) return 0;
  in{0}end += size + 1;
  return {2};
}}"""
HOOKS = {
    "c": "int yyexternal(yyinput *in, YYSTYPE *value)" + C_HOOK.format(
        "->", "yycan_take(in, COUNTED)", "COUNTED"),
    "c++": "int yy::parser::external(input& in, value_type& value)" + C_HOOK.format(
        ".", "in.can_take(token::COUNTED)", "token::COUNTED"),
    "go": """func yyExternal(in *yyInput, value *yySymType) int {
        if in.End == len(in.Text) { return 0 }
        size := int(in.Text[in.End] - '0')
        if size > 9 || size >= len(in.Text)-in.End || !in.CanTake(COUNTED) { return 0 }
        in.End += size + 1
        return COUNTED
        }""",
    "python": """
def yyexternal(yyin, parser):
    digit = yyin.text[yyin.end:yyin.end + 1]
    if digit.isdigit() and parser.can_take(Kind.COUNTED):
        yyin.end += int(digit) + 1
        return Kind.COUNTED
""",
}


@pytest.mark.parametrize("language", EVERY_PROGRAM)
def test_the_hook_and_the_program_of_main(language, tmp_path):
    program = EVERY_PROGRAM[language]
    program.make("""%define parse.error simple
        %token NUMBER /\\d+/\n%external COUNTED\n%skip / /\n%%
        all: (NUMBER { SHOW(number, @1) } | ':' COUNTED { SHOW(counted, @2) })*;\n%%\n"""
                 + HOOKS[language.removeprefix("glr-")], tmp_path)
    (tmp_path / "good").write_text("12 : 3a?b45")
    (tmp_path / "bad").write_text("\n")
    assert program.transcript(tmp_path, ["good"]) == (
        ["number 0-2", "counted 5-9", "number 9-11"], ["status 0"])
    assert program.transcript(tmp_path, ["bad", "good"])[1] == ["bad:1:1: syntax error", "status 1"]
    for unreadable in ("missing", "."):
        complaint, status = program.transcript(tmp_path, [unreadable])[1]
        assert unreadable in complaint and status == "status 2"


@pytest.mark.parametrize("options", [[], ["-t"]], ids=["code", "table"])
def test_go_has_parameters_and_exact_errors_from_text(options, tmp_path):
    (tmp_path / "g.y").write_text("""%{
        package main
        import "fmt"
        %}
        %define api.prefix {calc}
        %parse-param {seen *[]string}
        %token WORD /[a-z]+/ { *seen = append(*seen, calctext) }
        %%
        all: '(' all ')' | WORD tail;
        tail: %empty | '!';
        %%
        func main() {
            parser := calcNewParser()
            deep := "((((((((((((((((((((b!))))))))))))))))))))"
            for _, text := range []string{"(a(", deep, "c)"} {
                in, seen := calcInput{Name: "in", Text: text}, []string{}
                fmt.Println(parser.Parse(&in, &seen), seen, in.Errors)
            }
        }""")
    run(ANOA, "-Lgo", *options, "g.y", cwd=tmp_path)
    assert run("sh", "-c", "gofmt -d g.go && go vet g.go && go run g.go", cwd=tmp_path) == (
        "1 [a] [in:1:3: syntax error, unexpected '(', expected ')' or '!']\n0 [b] []\n"
        "1 [c] [in:1:2: syntax error, unexpected ')', expected end of file or '!']\n")


def test_go_has_locations_and_parameters_with_a_lexer(tmp_path):
    (tmp_path / "g.y").write_text("""%{
        package main
        import "fmt"
        %}
        %param {step int}
        %%
        all: 'a' 'b'? 'a' { fmt.Println(@$, @2, step) };
        %%
        type lexer struct{ at int }
        func (l *lexer) Error(string) {}
        func (l *lexer) Lex(value *yySymType, step int) int {
            l.at++
            value.Location = yyLocation{l.at * step, l.at*step + 1}
            return int(" aa\\x00"[l.at])
        }
        func main() { yyParse(&lexer{}, 10) }""")
    run(ANOA, "-Lgo", "g.y", cwd=tmp_path)
    assert run("sh", "-c", "gofmt -d g.go && go run g.go", cwd=tmp_path) == "{10 21} {11 11} 10\n"


def test_python_takes_a_str_bytes_or_a_stream(tmp_path):
    run(ANOA, "-Lpython", "--main", "-o", "query.py", QUERY, cwd=tmp_path)
    run("mypy", "--strict", "--python-version=3.9", "query.py", cwd=tmp_path)
    assert run("/usr/bin/python3", "-c", """if True:
        import io, query
        text = "select é;"
        trees = [query.parse(one) for one in (text, text.encode(), io.StringIO(text))]
        print(trees[0] == trees[1] == trees[2],
              "value='é', location=Location(begin=7, end=9)" in repr(trees[0]))
        given = query.Input("a\\né b\\nc")
        print(*(tuple(given.locate(offset)) for offset in (7, 5, 0, 99)))""", cwd=tmp_path) == (
        "True True\n(3, 1) (2, 3) (1, 1) (3, 2)\n")
