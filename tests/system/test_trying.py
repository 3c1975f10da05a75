"""anoa parse, sentences and compare."""

import json
import re

import pytest

import corpus
from devkit.places import ANOA
from devkit.process import run
from devkit.reader import read_grammar

EXPRESSION = corpus.GRAMMARS / "textbook/expression.y"
SUM = "(E (E (T (F ID))) '+' (T (F ID)))\n"


@pytest.mark.parametrize("typed", [
    "ID + ID", "ID '+' ID\n", "\ufeffID\r\n+\r\n\r\nID\r\n", "\t ID \f + ID  ", "ID\r+\rID",
    "ID+ID"])
def test_tokens_as_people_type_them(typed):
    assert run(ANOA, "parse", "--flat", EXPRESSION, stdin=typed) == SUM


def test_tokens_as_arguments():
    assert run(ANOA, "parse", "--flat", EXPRESSION, "ID", "+", "ID") == SUM


@pytest.mark.parametrize("typed, cause", [
    ("ID + IDD", "did you mean ID"), ("ID + T", "nonterminal"), ("I\0D\0 \0+\0", "UTF-16")])
def test_bad_tokens(typed, cause):
    assert cause in run(ANOA, "parse", EXPRESSION, stdin=typed, status=2)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_a_line_with_a_bad_token_does_not_stop_the_others(end):
    typed = end.join(["ID + ID", "ID + IDD", "ID + ID", ""])
    assert run(ANOA, "parse", "--flat", "--lines", EXPRESSION, stdin=typed, status=2) == (
        f"{SUM}anoa: error: line 2: the grammar has no token IDD; did you mean ID?\n{SUM}")
    assert "line 2: " in run(ANOA, "parse", EXPRESSION, stdin=typed, status=2)


def test_an_error_names_what_was_expected():
    assert run(ANOA, "parse", EXPRESSION, "ID + )", status=1).startswith(
        "syntax error at token 3: unexpected ')', expected ID or '('")


def test_glr_prints_each_parse(tmp_path):
    (tmp_path / "g.y").write_text("%glr-parser\n%%\ne: e e | 'n';")
    trees = run(ANOA, "parse", "-Wnone", "--flat", "g.y", "n n n n", cwd=tmp_path).splitlines()
    assert len(set(trees)) == len(trees) == 5


def test_the_forest_has_a_limit(tmp_path):
    (tmp_path / "g.y").write_text("%glr-parser\n%%\ne: 'x' | e e;")
    command = ["prlimit", "--as=200000000", ANOA, "parse", "-Wnone", "--flat", "g.y"]
    assert run(*command, stdin="x " * 400, cwd=tmp_path).count("(e 'x')") == 20 * 400
    refusal, tree = run(*command, "--limit=forest=10k", "--lines", stdin="x " * 400 + "\nx",
                        cwd=tmp_path, status=2).splitlines()
    assert "line 1" in refusal and "--limit=forest" in refusal and tree == "(e 'x')"


def test_glr_errors_name_what_any_stack_expects(tmp_path):
    (tmp_path / "g.y").write_text("%glr-parser\n%%\ns: a 'x' 'y' | b 'x' c; a: ; b: ; c: | 'z';")
    assert "unexpected 'x', expected $end, 'y' or 'z'" in run(
        ANOA, "parse", "-Wnone", "g.y", "x x", cwd=tmp_path, status=1)


@pytest.mark.parametrize("options", [["-n1"], ["--cover"]])
def test_the_sentence_of_a_long_rule(tmp_path, options):
    (tmp_path / "g.y").write_text("%glr-parser\n%%\ns: " + "'a' " * 100_000 + ";")
    sentence = run(ANOA, "sentences", "--limit=forest=1M", *options, "g.y", cwd=tmp_path)
    assert sentence.split() == ["'a'"] * 100_000


def test_a_long_rule_is_not_taken_for_one_with_error(tmp_path):
    (tmp_path / "g.y").write_text("%%\ns: 'b' | error | " + "'a' " * 2000 + ";")
    assert set(run(ANOA, "sentences", "-n50", "g.y", cwd=tmp_path).split()) == {"'a'", "'b'"}


def test_a_large_size_gives_long_sentences_in_spite_of_precedence(tmp_path):
    (tmp_path / "g.y").write_text(
        "%nonassoc '<'\n%left '+'\n%%\ne: 'x' | e '+' e | e '<' e | '(' e ')';")
    sentences = run(ANOA, "sentences", "--size=10000", "g.y", cwd=tmp_path)
    assert sum(len(line.split()) > 5000 for line in sentences.splitlines()) >= 5
    assert set(sentences.split()) == {"'x'", "'+'", "'<'", "'('", "')'"}
    run(ANOA, "parse", "--lines", "--flat", "g.y", stdin=sentences, cwd=tmp_path)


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


def test_the_comparison_as_json():
    found = json.loads(run(ANOA, "compare", "--json", "--limit=states=15", EXPRESSION))
    assert found["weakest"] == "slr"
    assert found["methods"][0] == {"method": "lr0", "states": 13, "shift_reduce": 2,
                                   "reduce_reduce": 0, "wrong_cells": 0}
    assert found["methods"][-1] == {"method": "canonical-lr", "states": None}


def test_merged_states():
    merges = run(ANOA, "compare", "--tables", corpus.GRAMMARS / "textbook/two-cs.y")
    assert re.findall(r"^\d+ +(\d+ \d+)$", merges, re.MULTILINE) == ["1 8", "2 9", "5 10"]


def test_a_canonical_automaton_over_the_limit():
    output = run(ANOA, "compare", "--limit=states=15", EXPRESSION)
    assert re.search(r"canonical LR\(1\) .*15", output) and "suffices is SLR(1)" in output
