"""What GLR parsers do beyond Bison's, and their agreement with the interpreter."""

import re
from dataclasses import replace
from itertools import islice
from math import prod
from random import Random

import pytest

import corpus
from devkit.grammar import ERROR, Action
from devkit.places import ANOA
from devkit.process import run
from devkit.random_grammar import random_grammars
from differential.sentences import UNKNOWN, sample

PROGRAM = r"""
%glr-parser
%define api.pure full
%define api.value.type {Parses}
%code requires {
typedef struct { unsigned long count, sum; } Parses;
}
%code {
#include <stdio.h>
static char line[4096], *rest;
static Parses found;
static int yylex(Parses *value) { *value = (Parses){1, 1}; return *rest == '\n' ? 0 : *rest++; }
static void yyerror(const char *message) { puts(message); }
static inline Parses both(Parses a, Parses b) { return (Parses){a.count + b.count, a.sum + b.sum}; }
int main(void) {
  while ((rest = fgets(line, sizeof line, stdin)))
    if (yyparse() == 0 && found.count > 0) printf("%lu %lu\n", found.count, found.sum);
}
}
"""
GOAL = "{ found = $1; }"


@pytest.fixture
def build(tmp_path):
    def parser(text, *options, sanitized=True):
        (tmp_path / "g.y").write_text(PROGRAM + text)
        run(ANOA, "-Wnone", *options, "-o", "g.c", "g.y", cwd=tmp_path)
        flags = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"] * sanitized
        run("gcc", *flags, "g.c", cwd=tmp_path)
        return lambda *lines: run(tmp_path / "a.out", stdin="".join(f"{line}\n" for line in lines),
                                  timeout=30).splitlines()
    return parser


def counting(number, rule):
    """A tree's number is a product over its children, so a sum over trees needs only their sums."""
    places = range(1, len(rule.rhs) + 1)
    count = " * ".join(["1", *(f"${at}.count" for at in places)])
    total = " * ".join([f"{2 * number + 3}",
                        *(f"({at} * ${at}.count + ${at}.sum)" for at in places)])
    return replace(rule, action=Action(f"$$ = (Parses){{{count}, {total}}};"), merge="both")


def number_of(tree, grammar):
    numbers = {(rule.lhs, rule.rhs): 2 * at + 3 for at, rule in enumerate(grammar.rules)}
    stack = [[]]
    for word in re.findall(r"'.'|\w+|[()]", tree):
        if word == "(":
            stack.append([])
        elif word == ")":
            (lhs, _), *children = stack.pop()
            stack[-1].append((lhs, numbers[lhs, tuple(name for name, _ in children)] * prod(
                at + value for at, (_, value) in enumerate(children, 1))))
        else:
            stack[-1].append((word, 1))
    return stack[0][0][1]


@pytest.mark.parametrize("method", ["lalr", "ielr", "canonical-lr"])
@pytest.mark.one_in(3)
def test_generated_parsers_find_the_interpreters_trees(build, tmp_path, method):
    ambiguous = 0
    for grammar in islice(random_grammars(f"glr {method}"), 200 if corpus.EXHAUSTIVE else 26):
        grammar = grammar.renamed({t.name: f"'{t.name[-1]}'" for t in grammar.terminals})
        (tmp_path / "bare.y").write_text(f"%glr-parser\n{grammar}")
        warnings = run(ANOA, "-fsyntax-only", "bare.y", cwd=tmp_path)
        if "derives itself" in warnings or "conflict" not in warnings:
            continue
        rules = "\n".join(str(counting(*pair)) for pair in enumerate(grammar.rules))
        parser = build(f"%%\ngoal: n0 {GOAL};\n{rules}", f"-Dlr.type={method}")
        inputs = sorted({tuple(sentence.tokens) for sentence in sample(grammar, 40, "glr")
                         if len(sentence.tokens) < 10
                         and not {ERROR, UNKNOWN} & {*sentence.tokens}})
        for tokens, outcome in zip(inputs, parser(*("".join(token[1] for token in tokens)
                                                    for tokens in inputs)), strict=True):
            rejected = outcome == "syntax error"
            trees = run(ANOA, "parse", "-Wnone", "--flat", "--parses=2000", "bare.y", cwd=tmp_path,
                        stdin=" ".join(tokens), status=rejected).splitlines()
            if not rejected and len(trees) < 2000:
                total = sum(number_of(tree, grammar) for tree in trees)
                assert outcome == f"{len(trees)} {total % 2**64}", f"{tokens} in\n{grammar}"
                ambiguous += len(trees) > 1
    assert ambiguous >= 10


def test_exponentially_many_parses(build):
    parser = build(f"%%\ngoal: e {GOAL};\n"
                   "e: 'n' | e e %merge <both> { $$.count = $1.count * $2.count; $$.sum = 0; };")
    assert parser("n" * 36) == ["3116285494907301262 0"]  # The 35th Catalan number.


def test_hidden_left_recursion(build):
    parser = build(f"%%\ngoal: s {GOAL};\n"
                   "s: o s 'b' { $$ = both($2, $3); } | 'x'; o: %empty;")
    assert parser("xbbb", "xbx") == ["4 4", "syntax error"]


def test_a_cycle_ends_in_a_message(build):
    parser = build(f"%%\ngoal: s {GOAL};\ns: t %merge <both> | 'x' %merge <both>; t: s;")
    assert "ambiguous" in parser("x")[0]


def test_predicates_prune_stacks(build):
    parser = build("%%\ns: %?{ line[1] == 'y' } 'x' any { puts(\"first\"); }\n"
                   " | %?{ line[1] == 'z' } 'x' any { puts(\"second\"); };\nany: 'x' | 'y' | 'z';")
    assert parser("xy", "xz", "xx") == ["first", "second", "syntax error"]


def test_a_stack_that_joins_another_dies_past_its_empty_phrase(build):
    parser = build("%%\ns: a 'x' t 'a' | b 'x' t 'b'; a: %empty; b: %empty;\n"
                   "t: '[' o ']'; o: %empty | 'o';", "-Dparse.error=detailed")
    assert parser("x[x") == ["syntax error, unexpected 'x', expecting ']'"]


def test_lac_lists_what_any_stack_could_take(build):
    parser = build("%%\ns: a 'x' o 'y' | b 'x' 'z'; a: %empty; b: %empty; o: %empty | 'o';",
                   "-Dparse.lac=full", "-Dparse.error=detailed")
    assert parser("xx") == ["syntax error, unexpected 'x', expecting 'y' or 'z' or 'o'"]


def test_a_tie_among_the_losers_of_dprec(build):
    parser = build(f"%%\ngoal: s {GOAL};\ns: 'a' | 'a' t;\n"
                   "t: 'a' | s 'a' %dprec 2 | t s t %dprec 1;", "-Dlr.type=lalr")
    assert parser("aaaaa") == ["1 1"]


def test_actions_reach_their_result_through_pointers(tmp_path):
    (tmp_path / "g.y").write_text(
        "%glr-parser %locations\n%code { static int yylex(void) { return 0; }\n"
        "static void yyerror(const char *message) {} }\n"
        "%%\ns: t { if ($1 != 7 || @1.last_line != 8) YYABORT; };\n"
        "t: %empty { *yyvalp = 7; yylocp->last_line = 8; };\n"
        "%%\nint main(void) { return yyparse(); }")
    run(ANOA, "g.y", cwd=tmp_path)
    run("sh", "-c", "gcc g.tab.c && ./a.out", cwd=tmp_path)


# A predicate anywhere in a grammar makes its parser build the graph at every split.
NO_SCOUT = "| '!' %?{ 1 }"


def test_the_scout_and_the_graph_agree(build):
    """Both find the same parse, or the same error, where random %dprec settles some ambiguities."""
    outcomes = []
    for grammar in islice(random_grammars("scout"), 300 if corpus.EXHAUSTIVE else 30):
        grammar = grammar.renamed({t.name: f"'{t.name[-1]}'" for t in grammar.terminals})
        random = Random(str(grammar))
        rules = "\n".join(
            str(replace(counting(*pair), merge="", dprec=random.choice(["", *"1234"])))
            for pair in enumerate(grammar.rules))
        inputs = ["".join(token[1] for token in sentence.tokens)
                  for sentence in sample(grammar, 100, "scout")
                  if not {ERROR, UNKNOWN} & {*sentence.tokens}]
        scouted, searched = (
            build(f"%%\ngoal: n0 {GOAL} {rival};\n{rules}", sanitized=False)(*inputs)
            for rival in ("", NO_SCOUT))
        assert scouted == searched, rules
        outcomes += scouted
    for wanted in ("1 ", "syntax error", "syntax is ambiguous"):
        assert sum(outcome.startswith(wanted) for outcome in outcomes) > 50


@pytest.mark.parametrize("rival", ["", NO_SCOUT], ids=["scout", "graph"])
def test_the_graph_has_a_limit(build, rival):
    parser = build("%code { #define YYMAXGRAPH 200000\n}\n"
                   f"%%\ngoal: list 'x' 'y' {GOAL} {rival};\nlist: 'x' | 'x' list;")
    assert parser("x" * 20 + "y", "x" * 4000 + "y", "xxy") == ["1 1", "memory exhausted", "1 1"]
