"""anoa parse, sentences and compare."""

import re

import pytest

import corpus
from devkit.places import ANOA
from devkit.process import run
from devkit.reader import read_grammar

EXPRESSION = corpus.GRAMMARS / "textbook/expression.y"
SUM = "(E (E (T (F ID))) '+' (T (F ID)))\n"


@pytest.mark.parametrize("typed", [
    "ID + ID", "ID '+' ID\n", "\ufeffID\r\n+\r\n\r\nID\r\n", "\t ID \f + ID  ", "ID\r+\rID"])
def test_tokens_as_people_type_them(typed):
    assert run(ANOA, "parse", "--flat", EXPRESSION, stdin=typed) == SUM


def test_tokens_as_arguments():
    assert run(ANOA, "parse", "--flat", EXPRESSION, "ID", "+", "ID") == SUM


@pytest.mark.parametrize("typed, cause", [
    ("ID + IDD", "did you mean ID"), ("ID + T", "nonterminal"), ("I\0D\0 \0+\0", "UTF-16")])
def test_bad_tokens(typed, cause):
    assert cause in run(ANOA, "parse", EXPRESSION, stdin=typed, status=2)


def test_an_error_names_what_was_expected():
    assert run(ANOA, "parse", EXPRESSION, "ID + )", status=1).startswith(
        "syntax error at token 3: unexpected ')', expected ID or '('")


def test_glr_prints_each_parse(tmp_path):
    (tmp_path / "g.y").write_text("%glr-parser\n%%\ne: e e | 'n';")
    trees = run(ANOA, "parse", "-Wnone", "--flat", "g.y", "n n n n", cwd=tmp_path).splitlines()
    assert len(set(trees)) == len(trees) == 5


def test_sentences_are_seeded_and_parse():
    sentences = run(ANOA, "sentences", "--seed=5", EXPRESSION)
    assert sentences == run(ANOA, "sentences", "--seed=5", EXPRESSION)
    assert sentences != run(ANOA, "sentences", "--seed=6", EXPRESSION)
    run(ANOA, "parse", "--lines", EXPRESSION, stdin=sentences)


@pytest.mark.parametrize("path", [EXPRESSION, corpus.GRAMMARS / "textbook/mysterious.y"],
                         ids=corpus.stem)
def test_a_cover_uses_every_rule(path):
    trace = run(ANOA, "parse", "-Wnone", "--lines", "--trace", path,
                stdin=run(ANOA, "sentences", "--cover", path))
    assert len(set(re.findall(r"by rule (\d+)", trace))) == len(read_grammar(path).rules)


@pytest.mark.parametrize("name, method", [
    ("two-cs", "LR(0)"), ("expression", "SLR(1)"), ("assignment", "LALR(1)"),
    ("mysterious", "IELR(1)")])
def test_the_weakest_method(name, method):
    assert f"suffices is {method}." in run(ANOA, "compare", corpus.GRAMMARS / f"textbook/{name}.y")


def test_merged_states():
    merges = run(ANOA, "compare", "--tables", corpus.GRAMMARS / "textbook/two-cs.y")
    assert re.findall(r"^\d+ +(\d+ \d+)$", merges, re.MULTILINE) == ["1 8", "2 9", "5 10"]


def test_a_canonical_automaton_over_the_limit():
    output = run(ANOA, "compare", "--limit=states=15", EXPRESSION)
    assert re.search(r"canonical LR\(1\) .*15", output) and "suffices is SLR(1)" in output
