"""The built-in scanner and shorthand work with random mixes of the other options, in C and C++."""

import os
from random import Random

import pytest

from devkit.places import ANOA
from devkit.process import run

GRAMMAR = r"""
%code requires {
#include <stdio.h>
}
%token <int> NUMBER "number" /\d/ { $$ = yytext[0] - '0'; }
%token NAME /[a-z]+/
%skip / /
%type <int> sum
%left '+'
%rule %inline sign <int>: '+' { $$ = 1; };
%%
all: ("say"? "say" sum ';' { printf("%d\n", $sum); fflush(stdout); } | NAME | error ';')*;
sum: NUMBER | delimited('(', sum, ')') | sum sign sum { $$ = $1 + $2 * $3; };
"""
ANYWHERE = [
    ["%locations"], ["%header"], ["%define parse.trace\n%printer { (void) $$; } <int>"],
    ["%define parse.lac full"],
    [f"%define parse.error {kind}" for kind in ("simple", "verbose", "detailed")],
    ["%define api.prefix {own}"], ["%define api.token.prefix {T_}"],
    ["%destructor { (void) $$; } <int>"],
    ['%fallback NAME "say"'], ["%define scanner.encoding bytes"], ["%define parse.assert"],
    ["%define lr.type lalr", "%define lr.type canonical-lr"], ["%initial-action { (void) 0; }"],
    ["%define scanner.case insensitive"], ["%define api.tree"], ["%define parse.repair"],
    ["%token '#' %push OTHER\n%mode OTHER\n%skip /.$/ %pop\n%mode INITIAL"]]
LANGUAGES = {
    "c": (["%define api.value.type union"],
          [["%start all sum", "%glr-parser"], ["%define api.pure full"]],
          ["gcc -std=c99", "clang-19 -std=c11", "g++ -xc++"]),
    "c++": (["%define api.value.type union", "%define api.value.type variant",
             "%define api.value.type variant\n%define api.token.constructor",
             "%define api.value.type variant\n%define api.value.automove"],
            [["%define api.namespace {a::b}"], ["%define api.parser.class {reader}"],
             ['%skeleton "glr2.cc"']],
            ["g++ -xc++ -std=c++17", "clang++-19 -xc++ -std=c++20"]),
}


@pytest.mark.parametrize("seed", range(100 if os.environ.get("ANOA_EXHAUSTIVE") else 5))
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_mix_compiles_cleanly_and_parses(language, seed, tmp_path):
    random = Random(f"{language} {seed}")
    values, own, compilers = LANGUAGES[language]
    mix = [random.choice(values),
           *(random.choice(group) for group in ANYWHERE + own if random.random() < 0.35)]
    if any("glr" in line or "%start" in line for line in mix):
        mix = [line for line in mix if "api.tree" not in line and "parse.repair" not in line]
    (tmp_path / "g.y").write_text("\n".join(mix) + GRAMMAR)
    run(ANOA, "-Wnone", "--main", f"-L{language}", "-o", "g.c", "g.y", cwd=tmp_path)
    run(*random.choice(compilers).split(), "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror",
        "g.c", cwd=tmp_path)
    first, error, *_, last = run("./a.out", stdin="say 1+(2+3); x say ?; say say 4;", cwd=tmp_path,
                                 status=1).splitlines()
    assert (first, last) == ("6", "4") and error.startswith("<stdin>:1:20: syntax error")
