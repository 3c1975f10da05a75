"""`parse.repair` with the user's scanner: values, destructors, pushing, and repairs as data."""

import pytest

from conformance.text import STRICT
from devkit.places import ANOA, ROOT
from devkit.process import run

RULES = """
%token <{0}> N "number"
%type <{0}> sum
%left '+'
%%
all: %empty | all sum ';' {{ {1} }};
sum: N | '(' sum ')' {{ $$ = $2; }} | sum '+' sum {{ {2} }};
%%
"""
INPUT = "(1+2;7;3+;8;45;6;"
MESSAGES = ["syntax error, expected ')' before ';'", "3", "7",
            "syntax error, expected number before ';'", "103", "8",
            "syntax error, unexpected number ignored", "4", "6"]

IN_C = r"""
%define parse.repair
%define api.value.type union
%define api.pure full
%code requires { typedef int *number; }
%code {
#include <stdio.h>
#include <stdlib.h>
static number made(int value) { number box = (number) malloc(sizeof *box); *box = value;
return box; }
static int yylex(YYSTYPE *value) {
  const int c = getchar();
  if (c < '0' || c > '9') return c;
  value->N = made(c - '0');
  return N;
}
static void yyerror(const char *message) { puts(message); }
}
%destructor { free($$); } <number>
""" + RULES.format("number", 'int n = *$2; free($2); printf("%d\\n", n); if (n == 9) YYABORT;',
                   "$$ = made(*$1 + *$3); free($1); free($3);")
INSERT = "%insert { $$ = made(100); } <number>\n"
C_MAINS = {"pull": "int main(void) { return yyparse(); }",
           "push": """int main(void) {
               yypstate *state = yypstate_new(); int status; YYSTYPE value = {0};
               do status = yypush_parse(state, yylex(&value), &value);
               while (status == YYPUSH_MORE);
               yypstate_delete(state); return status; }"""}


def built(grammar, folder, *options, compiler="gcc"):
    (folder / "g.y").write_text(grammar)
    run(ANOA, "-Wnone", *options, "-o", "g.c", "g.y", cwd=folder)
    run(*compiler.split(), *STRICT.split(), "g.c", cwd=folder)
    return lambda text, status=1: run(folder / "a.out", stdin=text, status=status).splitlines()


@pytest.mark.parametrize("interface", C_MAINS)
def test_c_gives_values_and_frees_every_token(interface, tmp_path):
    parse = built(INSERT + IN_C + C_MAINS[interface], tmp_path, f"-Dapi.push-pull={interface}")
    assert parse(INPUT) == MESSAGES
    assert parse("1+2;", 0) == ["3"]
    # The action aborts while tokens wait in the queue.
    assert parse("(9;1;2;3;") == ["syntax error, expected ')' before ';'", "9"]


def test_a_token_with_a_type_and_no_insert_is_never_inserted(tmp_path):
    assert built(IN_C + C_MAINS["pull"], tmp_path)("3+;4;") == [
        "syntax error, unexpected ';' ignored", "7"]


def test_a_distance_of_one_reads_no_further(tmp_path):
    grammar = IN_C.replace("puts(message);", 'printf("%s; next is %c\\n", message, getchar());')
    assert built(grammar + C_MAINS["pull"], tmp_path, "-Dparse.repair.distance=1")("(1;x") == [
        "syntax error, expected ')' before ';'; next is x", "1"]


def test_a_custom_reporter_in_c(tmp_path):
    parse = built(INSERT + IN_C + C_MAINS["pull"] + r"""
        static int yyreport_syntax_error(const yypcontext_t *context) {
          int count;
          for (const yyedit_t *edit = yypcontext_repair(context, &count); count--; ++edit)
            printf("%c%s ",
                   edit->action == YYEDIT_INSERT ? '+' : edit->action == YYEDIT_DELETE ? '-' : '=',
                   yysymbol_name(edit->token));
          return 0;
        }""", tmp_path, "-Dparse.error=custom")
    assert parse("(1+);") == ["+number =')' 101"]


IN_CXX = r"""
%language "c++"
%define parse.repair
%define api.value.type variant
%define api.token.constructor
%define api.value.automove
%code requires {
#include <memory>
typedef std::unique_ptr<int> number;
}
%code {
static yy::parser::symbol_type yylex() {
  const int c = std::cin.get();
  if (c == '?') throw yy::parser::syntax_error("a question");
  if (c < '0' || c > '9') return yy::parser::symbol_type(c < 0 ? 0 : c);
  return yy::parser::make_N(std::make_unique<int>(c - '0'));
}
}
%insert { $$ = std::make_unique<int>(100); } N
""" + RULES.format(
    "number", "std::cout << *$2 << '\\n';", "$$ = std::make_unique<int>(*$1 + *$3);") + """
void yy::parser::error(const std::string& message) { std::cout << message << '\\n'; }
int main() { return yy::parser().parse(); }
"""


def test_cxx_with_values_that_only_move(tmp_path):
    parse = built(IN_CXX, tmp_path, compiler="g++ -xc++")
    assert parse(INPUT) == MESSAGES
    assert parse("1?2;3;") == ["a question", "1", "3"]


def test_a_custom_reporter_in_cxx(tmp_path):
    parse = built(IN_CXX + """
        void yy::parser::report_syntax_error(const context& known) const {
          for (const edit& one : known.repair())
            std::cout << (one.action == edit::insert ? '+' : '=') << symbol_name(one.token) << ' ';
        }""", tmp_path, "-Dparse.error=custom", compiler="g++ -xc++")
    assert parse("(1+);") == ["+number =')' 101"]


def test_go_with_a_lexer(tmp_path):
    (tmp_path / "g.y").write_text("""%language "go" %define parse.repair %define api.prefix {calc}
        %{\npackage main\nimport "fmt"\n%}
        %union { number int }
        %insert { $$ = 100 } N""" + RULES.format("number", "fmt.Println($2)", "$$ = $1 + $3") + f"""
        type lexer struct {{ text string; parser calcParser }}
        func (l *lexer) Lex(value *calcSymType) int {{
            if l.text == "" {{ return 0 }}
            c := int(l.text[0])
            if l.text = l.text[1:]; c < '0' || c > '9' {{ return c }}
            value.number = c - '0'
            return N
        }}
        func (l *lexer) Error(message string) {{
            fmt.Println(message)
            if edit := l.parser.Repair()[0]; edit.Action == calcDelete {{ defer print(edit.Token,
                                                                                      "\\n") }}
        }}
        func main() {{ parser := calcNewParser(); fmt.Println(parser.Parse(&lexer{{"{INPUT}",
                                                                                   parser}})) }}
        """)
    run(ANOA, "-o", "g.go", "g.y", cwd=tmp_path)
    assert run("sh", "-c", "gofmt -d g.go; go vet g.go; go run g.go",
               cwd=tmp_path).splitlines() == [
        *MESSAGES[:7], "number", *MESSAGES[7:], "1"]


@pytest.mark.parametrize("call", [
    "parse(tokens, on_error=print)",
    "parser = Parser(on_error=print)\nfor token in tokens: parser.push(token)\nparser.finish()"])
def test_python_with_tokens(call, tmp_path):
    (tmp_path / "g.y").write_text(
        '%language "python" %define parse.repair %insert { $$ = 100 } N'
        + RULES.format("int", "print($2)", "$$ = $1 + $3"))
    run(ANOA, "-o", "g.py", "g.y", cwd=tmp_path)
    assert run("/usr/bin/python3", "-c", f"""from g import *
tokens = [("N", int(c)) if c.isdigit() else (c, None) for c in "{INPUT}"]
{call}
try: parse([("(", None), ("N", 1), (";", None)])
except ParseError as error: print(*error.repair[0])""", cwd=tmp_path).splitlines() == [
        *MESSAGES, "1", "insert ')'"]


def test_past_the_budget_error_rules_take_over_or_tokens_are_skipped(tmp_path):
    def parsed(rules):
        (tmp_path / "g.y").write_text(f"%define parse.repair\n%%\n{rules}")
        return run(ANOA, "parse", "-Dparse.repair.budget=1", "--flat", "g.y", "a c c c c b ;",
                   cwd=tmp_path, status=1).splitlines()

    assert parsed("s: 'a' 'b' ';' | 'c';") == [
        "token 2: syntax error, unexpected 'c'", "(s 'a' 'b' ';')"]
    assert parsed("s: 'a' 'b' ';' | 'c' | error ';';")[-1] == "(s error ';')"


@pytest.mark.parametrize("declarations, cause", [
    ("%glr-parser %define parse.repair", "GLR parsers can neither repair nor build trees"),
    ("%glr-parser %define api.tree", "GLR parsers can neither repair nor build trees"),
    ("%define parse.repair.distance 3", "needs '%define parse.repair'"),
    ("%define parse.repair %define parse.repair.distance 0", "a number from 1 to 250"),
    ("%define parse.repair %define parse.repair.budget many", "a number from 1 to"),
    ("%insert { } s", "only tokens are inserted"),
    ("%transparent t", "uses no nonterminal t"),
    ("%define api.tree %start s u", "needs one start symbol")])
def test_what_is_refused(declarations, cause, tmp_path):
    (tmp_path / "g.y").write_text(f"{declarations}\n%%\ns: u; u: 'a';")
    assert cause in run(ANOA, "g.y", cwd=tmp_path, status=1)


def test_generated_code_is_fuzzed(tmp_path):
    """The scanner, the tree and repair run under AddressSanitizer, which also finds leaks."""
    run(ANOA, "-Dapi.tree", "-Dparse.repair", "-Dparse.repair.budget=3000", "-o", "parser.c",
        ROOT / "examples/query/query.y", cwd=tmp_path)
    run("clang-19", "-O1", "-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all",
        "-I.",
        ROOT / "tests/fuzz/generated_fuzzer.c", cwd=tmp_path)
    (tmp_path / "corpus").mkdir()
    (tmp_path / "corpus/seed").write_bytes((ROOT / "examples/query/input.sql").read_bytes())
    assert "Done 4000 runs" in run("./a.out", "-seed=1", "-runs=4000", "-max_len=400", "corpus",
                                   cwd=tmp_path)
