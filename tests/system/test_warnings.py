"""Generated parsers compile without a warning."""

from dataclasses import replace

import pytest

import corpus
from devkit.big_grammar import big_grammar
from devkit.process import run
from devkit.reader import read_grammar
from differential import c_driver
from differential.options import OPTION_SETS

COMPILERS = [
    "gcc -std=c99 -O2",  # Some of GCC's warnings come from its optimiser.
    "g++ -x c++ -std=c++17 -O1",
    "clang-19 -std=c99 -O2 -fsyntax-only",
    "clang++-19 -x c++ -std=c++17 -fsyntax-only",
]
# These have no actions and no error rules, and so leave most of a parser's features unused.
BARE = {
    "default": "",
    "yacc-union": "%yacc\n%union { int number; char *text; }",
    "prefixed": "%define api.prefix {other_}\n%define api.value.type union\n%token <int> UNUSED",
    "pointer-macro": "%{\n#define YYSTYPE char *\n#define PURE\n%}\n%define api.pure full",
    "push": "%define api.push-pull push\n%define api.pure full\n%token-table",
    "lac": "%define parse.lac full\n%define parse.error detailed\n%locations",
    "exact": '%define parse.error exact\n%label start "a start"',
    "exact-push": "%define parse.error exact\n%define api.push-pull both",
    "glr": "%glr-parser\n%define parse.error exact\n%locations",
}
BARE_GRAMMAR = """
%code {
#ifdef PURE
int yylex(YYSTYPE *value);
#else
int yylex(void);
#endif
void yyerror(const char *message);
}
%%
start: 'a';
"""


def assert_no_warning(folder):
    for compiler in COMPILERS:
        for debug in ("-DYYDEBUG=0", "-DYYDEBUG=1"):
            assert run(*compiler.split(), debug, "-Wall", "-Wextra", "-Wpedantic", "-Werror",
                       "-c", "parser.c", cwd=folder) == ""


@pytest.mark.parametrize("name", BARE)
@pytest.mark.one_in(2)
def test_bare_parser(anoa_as_bison, name, tmp_path):
    (tmp_path / "parser.y").write_text(BARE[name] + BARE_GRAMMAR)
    run(anoa_as_bison, "-d", "-o", "parser.c", "parser.y", cwd=tmp_path)
    assert_no_warning(tmp_path)


@pytest.mark.parametrize("name", ["yacc", "pure-verbose", "push-custom-lac", "both-raw"])
def test_parser_with_every_macro(anoa_as_bison, name, tmp_path):
    options = replace(OPTION_SETS[name], trace=False)
    c_driver.generate(anoa_as_bison, read_grammar(corpus.GRAMMARS / "control.y"), options, tmp_path)
    assert_no_warning(tmp_path)


def test_parser_too_large_for_a_grid(anoa_as_bison, tmp_path):
    (tmp_path / "parser.y").write_text(big_grammar("sql", 450))
    run(anoa_as_bison, "-o", "parser.c", "parser.y", cwd=tmp_path)
    assert "yylr_grid" not in (tmp_path / "parser.c").read_text()
    assert_no_warning(tmp_path)
