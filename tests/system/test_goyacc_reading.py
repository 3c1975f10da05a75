"""Under the name goyacc, anoa accepts what goyacc accepts, and gives it the same meaning."""

import pytest

from devkit.process import run
from goyacc import GOYACC, OURS
from goyacc.packages import new_package, run_packages

HEAD = "%{\npackage p\n%}\n%union {\nn int\n}\n"

# For each case: a grammar, the Go statements that use it, and a line that they must print.
CASES = {
    "empty_declarations": (
        "%token <n>\n%type <n>\n%token ITEM ;\n%left ,\n%right\n%binary ;\n%term\n%left '+'\n%%\n"
        "sum: ITEM | sum '+' sum;",
        "parse(ITEM, '+', ITEM)", "result 0"),
    "struct_and_percent_equals": (
        "%{\npackage p\n%}\n%struct\n{\nn int\n}\n%left '+'\n%left '-'\n%%\n"
        "e: 'a' | e '+' e { say(\"sum\") } | '~' e %= '-' { say(\"not\") };",
        "parse('~', 'a', '+', 'a')", "not\nsum"),
    "dollars_and_dots_in_names": (
        "%token <n> ITEM\n$unused LAST\n%type <n> term$1 a.b größe\n%%\n"
        "top: term$1 a.b größe LAST { say($term$1, $a.b, $größe) };\n"
        "term$1: ITEM; a.b: ITEM; größe: ITEM;",
        "parse(ITEM, ITEM, ITEM, LAST); say(LAST, yyToknames)", "1 2 3"),
    "ordinals_with_blanks": (
        "%token <n> A\n%%\ns: A A A { say($A @ 3, $A@2, $A@0, $<n>A@1) };",
        "parse(A, A, A)", "3 2 1 1"),
    "names_that_bison_reserves": (
        "%token ITEM YYEOF YYUNDEF\n%%\ntop: YYerror YYEOF; YYerror: ITEM YYUNDEF;",
        "parse(ITEM, YYUNDEF, YYEOF); say(YYEOF)", "result 0\n57347"),
    "names_that_goyacc_reserves": (
        "%token A $end error\n%left $unk\n%type <n> $end\n%%\ns: A $unk %prec $end;",
        "parse(A, '?'); say(A)", "result 0\n57346"),
    "end_of_input_after_the_start_symbol": (
        "%%\ns: 'a' | s t | s $end 'c'; t: $end { say(1) } | 'b' { say(2) };",
        "parse('a', 'b')", "2\nresult 0"),
    "codes": (
        "%token A 300B 301 '+' 400 C 7\n%token A 302\n%%\ns: A B '+' C;",
        "parse(302, 301, 400, 7); parse(A, B, '+')", "result 0"),
    "one_code_for_two_tokens": (
        "%token '+' PLUS 43 FAR 900 AWAY 900\n%%\n"
        "s: | s t; t: '+' { say(1) } | PLUS { say(2) } | FAR { say(3) } | AWAY { say(4) };",
        "parse('+', 900)", "2\n3"),
    "two_spellings_of_a_character": (
        "%right \"+\"\n%left '+'\n%%\ne: 'a' { say(1) } | e '+' e { say(2) };",
        "parse('a', '+', 'a', '+', 'a')", "1\n1\n2\n1\n2"),
    "escapes": (
        r"""%% s: "\xc3\xa9" '\u2260' "\"" '\'' '\101' "\U0001F600" '\\';""",
        r"""parse('é', '≠', '"', '\'', 'A', '😀', '\\'); say(yyToknames)""", "result 0"),
    "last_start": ("%start a\n%start b\n%%\na: 'a'; b: 'b';", "parse('b')", "result 0"),
    "token_as_start": ("%token A\n%start A\n%%\na: 'a';", "parse(A); parse('a')", "result 0"),
    "actions_after_equals": (
        "%type <n> s t\n%%\ntop: s t = say($1, $2, \";\") /* ; */;\n"
        "s: 'a' = $$ = 4; 'b' = if $<n>2 > 3 { $$ = $<n>2 + 1 }\n"
        "t: 'c' = /* { */ { $$ = 6 } | 'd' =;",
        "parse('a', 'b', 'c')", "5 6 ;"),
    "several_precedences": (
        "%left LOW\n%left '+'\n%left HIGH\n%%\ne: 'a' | e '+' e { say(\"sum\") }\n"
        " | '-' e %prec LOW { say(\"minus\") } %prec HIGH\n"
        " | %prec HIGH { } '~' e { say(\"tilde\") };",
        "parse('-', 'a', '+', 'a'); parse('~', 'a', '+', 'a')",
        "minus\nsum\nresult 0\nsum\ntilde"),
    "midrule_value": (
        "%token ITEM\n%type <n> pair\n%%\npair: ITEM { $$ = 41 } ITEM { $$ = $<n>2 + 1; say($$) };",
        "parse(ITEM, ITEM)", "42"),
    "error_examples": (
        "%token OPEN ITEM CLOSE\n%error OPEN ITEM $end : \"not closed\"\n%error ITEM: \"?\"\n"
        "%error CLOSE unknown : named\n%error OPEN $unk : \"\\u2260\\xc3\\xa9\\x411\\000\"\n%%\n"
        "list: OPEN ITEM CLOSE;\n%%\nconst named = \"by name\"",
        "parse(OPEN, ITEM); parse(ITEM); parse(CLOSE); parse(OPEN, '?')",
        "3 syntax error: not closed"),
    "import_for_a_useless_rule": (
        "%{\npackage p\nimport \"strings\"\n%}\n%union {\nn int\n}\n%type <n> unused\n%%\n"
        "s: 'a'; unused: 'b' { $$ = strings.Count(\"\", \"\") } | unused 'b' { $$ = $1 };",
        "parse('a')", "result 0"),
    "prologue_ends_in_a_comment": (
        "%{\npackage p\n// The end. %}\n/* Values. */\n%union {\nn int\n}\n%%\ns: 'a';",
        "parse('a')", "result 0"),
    "latin_1_in_comments": (
        "%{\n// caf\udce9\npackage p\n%}\n%union {\nn int // caf\udce9\n}\n%%\n"
        "s: 'a' { say(\"caf\udce9\") };",
        "parse('a')", "caf\ufffd"),
    "odd_tags": (
        "%{\npackage p\n%}\n%union {\nn int\nm [2]struct{ k int }\n}\n%token <> A\n"
        "%type <m[1].k> t\n%token < n > B\n%%\ns: A t { say($2) }; t: B { $$ = $1 };",
        "parse(A, B)", "2"),
    "labels_of_goyacc": (
        "%type <n> t\n%%\ns: t { say($1); goto ret0 }; t: 'a' { $$ = 5; if $$ > 0 { goto yystack }"
        "; $$ = 6 };",
        "parse('a', 'a')", "5\nresult 0"),
    "default_reduction_in_a_tie": (
        "%token COLON EQUALS WORD STRAY\n%%\nline: key EQUALS | name COLON;\n"
        "key: WORD { say(\"key\") }; name: WORD { say(\"name\") };",
        "parse(WORD, STRAY)", "name\n2 syntax error: unexpected STRAY, expecting COLON"),
    "no_default_reduction_where_error_is_nonassoc": (
        "%nonassoc error\n%%\ns: e 'x' | e error | 'a' error 'b'; e: 'a' %prec error { say(1) };",
        "parse('a', 'b')", "2 syntax error: unexpected 'b', expecting 'x'"),
    "reduction_without_precedence_is_forgotten": (
        "%left 'x'\n%%\ns: a 'x' | b 'x' | 'w' 'x' 'y';\n"
        "a: 'w' { say(\"a\") }; b: 'w' %prec 'x' { say(\"b\") };",
        "parse('w', 'x')", "b"),
    "reduction_replaces_nonassoc": (
        "%nonassoc 'x'\n%left HIGH\n%%\ns: a 'x' | b 'x' | 'w' 'x' 'y';\n"
        "a: 'w' %prec 'x' { say(\"a\") }; b: 'w' %prec HIGH { say(\"b\") };",
        "parse('w', 'x')", "b"),
    "kernel_meets_the_shift_first": (
        "%start s\n%left 'x'\n%%\nnone: { say(\"none\") };\n"
        "s: b 'x' | 'w' none 'x' | 'w' 'x' 'y'; b: 'w' %prec 'x' { say(\"b\") };",
        "parse('w', 'x')", "none"),
    "every_token_is_wrong": (
        "%nonassoc '<'\n%%\ns: e '<' 'b'; e: e '<' e | 'a';",
        "parse('a', '<', 'a', '<')", "4 syntax error: unexpected '<'"),
    "value_of_error": (
        "%token <n> error\n%%\ns: 'a' 'b' 'c' | error 'd' { say($1) };",
        "parse('a', 'b', 'x', 'd')", "2\nresult 0"),
}

# A state that leads to itself and holds an empty rule makes goyacc lose a lookahead.
LOST_LOOKAHEAD = "%%\na: 'x' a 'y' | 'x' a 'y' error | ;", "parse('x', 'x', 'y', 'y')"


def write_grammar(folder, grammar, statements):
    text = ("" if grammar.startswith("%{") else HEAD) + grammar
    (folder / "g.y").write_text(text + "\n", errors="surrogateescape")
    (folder / "run.go").write_text(
        f"package p\n\nfunc Run() {{ yyErrorVerbose = true; {statements} }}\n")


def outputs_of(generator, module):
    for name, (grammar, statements, *_) in {**CASES, "lost_lookahead": LOST_LOOKAHEAD}.items():
        folder = new_package(module, name)
        write_grammar(folder, grammar, statements)
        run(generator, "-o=", "g.y", cwd=folder)
    return run_packages(module)


def test_same_meaning(tmp_path):
    theirs, ours = outputs_of(GOYACC, tmp_path / "theirs"), outputs_of(OURS, tmp_path / "ours")
    for name, (_, _, printed) in CASES.items():
        assert f"\n{printed}\n" in "\n" + theirs[name], name
        assert ours[name] == theirs[name], name
    assert "syntax error" in theirs["lost_lookahead"]
    assert ours["lost_lookahead"] == "result 0\n"


@pytest.mark.parametrize("grammar, message", [
    ("%%\ns: 'a' = f()", "g.y:8.8: error: this '=' has no matching ';'"),
    ("%token <n A\n%type <n> s\n%%\ns: A;", "g.y:7.8: error: this '<' has no matching '>'"),
    ("%error 'a' : \"\\q\"\n%%\ns: 'a';", "g.y:7.14-17: error: this string has a bad escape"),
    ("%error 'a' $end : \"m\"\n%%\ns: 'a';", "g.y:7.1-21: error: no token of this example is a"),
    ("%error 'a' gone : \"m\"\n%%\ns: 'a';", "g.y:7.1-21: error: the grammar has no symbol gone"),
    ("%token <n> A\n%%\ns: A { _ = $A@99999999999999999999 };", "names no symbol of this rule"),
    ("%token <n> A\n%%\ns: A { $$ = 1 } A;", "g.y:9.8-9: error: $$ has no type"),
    ("%%\ns: $accept;", "g.y:8.4-10: error: $accept is not declared"),
])
def test_faults_are_still_refused(grammar, message, tmp_path):
    write_grammar(tmp_path, grammar, "")
    assert message in run(OURS, "g.y", cwd=tmp_path, status=1)
    assert not (tmp_path / "y.go").exists()


def test_one_code_for_two_tokens_is_reported(tmp_path):
    write_grammar(tmp_path, "%token '+' PLUS 43\n%%\ns: '+' | PLUS;", "")
    assert "g.y:7.12-15: warning: PLUS has the code 43" in run(OURS, "g.y", cwd=tmp_path)


def test_percent_brace_inside_go_code_stays_text(tmp_path):
    code = '// Ends with %}\nconst a = "%}"\n\n// And so does this: %}\n'
    write_grammar(tmp_path, f"%{{\npackage p\n{code}%}}\n%%\ns: 'a';", "")
    run(OURS, "-l", "g.y", cwd=tmp_path)
    assert code in (tmp_path / "y.go").read_text()
