"""What goes wrong around a C or C++ parser leaks nothing, and reads nothing out of bounds."""

import pytest

from devkit.places import ANOA
from devkit.process import run

SANITIZED = ["-xc++", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]

# The user's code throws at its Nth turn, for each N. LeakSanitizer checks at the end.
THROWING = r"""
%code requires { struct Value { int number; Value &operator=(const Value &); }; }
%define api.value.type {Value}
%define parse.error verbose
%code {
#include <cstdio>
#define YYINITDEPTH 4
static int turns_left;
static const char *input;
static void turn() { if (--turns_left == 0) throw 0; }
Value &Value::operator=(const Value &other) { turn(); number = other.number; return *this; }
static int yylex() { turn(); return *input ? *input++ : 0; }
static void yyerror(const char *) { turn(); }
}
%token LONG "a name that makes the whole message too long for the parser's own buffer of 128 bytes"
%destructor { turn(); } '['
%%
nest: 'x' { turn(); } | LONG | '[' nest ']' RIVAL;
%%
int main() {
  for (int turns = 1;; ++turns) {
    turns_left = turns;
    input = "[[[[[[[[[[x]][[[";
    input += turns % 2 * 13;
    try { yyparse(); } catch (int) { continue; }
    if (turns % 2 == 0) return std::printf("%d\n", turns) < 0;
  }
}
"""


@pytest.mark.parametrize("options, rival", [
    ("", ""), ("-Dapi.push-pull=both -Dparse.lac=full", ""),
    ("-Fparse.error=exact --locations", ""), ("-Sglr.c", "| open nest '}'; open: '['")])
def test_an_exception_frees_a_c_parsers_memory(options, rival, tmp_path):
    (tmp_path / "g.y").write_text("%glr-parser" * bool(rival) + THROWING.replace("RIVAL", rival))
    run(ANOA, "-Wnone", *options.split(), "g.y", cwd=tmp_path)
    run("g++", *SANITIZED, "g.tab.c", cwd=tmp_path)
    assert int(run(tmp_path / "a.out")) > 20


EMPTY_SYMBOL = r"""
%define api.value.type variant
%define api.token.constructor
%define parse.error detailed
%code {
static const char *input = "w;?w;w;";
static yy::parser::symbol_type yylex() {
  switch (*input++) {
    case 'w': return yy::parser::make_WORD();
    case ';': return yy::parser::make_STOP();
    case '?': return yy::parser::symbol_type();
    default: return yy::parser::make_YYEOF();
  }
}
}
%token WORD STOP
%%
lines: %empty | lines WORD STOP | lines error STOP;
%%
void yy::parser::error(const std::string &message) { std::cout << message << '\n'; }
int main() { std::cout << yy::parser::symbol_type().name() << '\n'; return yy::parser().parse(); }
"""


@pytest.mark.parametrize("skeleton", ["lalr1.cc", "glr2.cc"])
def test_an_empty_symbol_is_an_invalid_token(skeleton, tmp_path):
    (tmp_path / "g.y").write_text(EMPTY_SYMBOL)
    run(ANOA, f"-S{skeleton}", "-o", "g.cc", "g.y", cwd=tmp_path)
    run("g++", "-fsanitize=bounds", "-fno-sanitize-recover=all", "g.cc", cwd=tmp_path)
    assert run(tmp_path / "a.out").splitlines() == [
        "empty symbol", "syntax error, unexpected invalid token, expecting end of file or WORD"]
