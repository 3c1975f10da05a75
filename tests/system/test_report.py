"""The whole `.output` report of an LALR table, against Bison's."""

import pytest

import corpus
from comparison import assert_same_lines
from devkit.places import BISON

DETAILED = "--report=states,itemsets,lookaheads,solved"
SMALL = corpus.TEXTBOOK + corpus.OWN + corpus.shared("bison-3.8.2", "gawk-3.1.0", "nix", "cim")


def assert_same_report(anoa, grammar, folder, option):
    assert_same_lines(corpus.report(anoa, grammar, folder, option),
                      corpus.report(BISON, grammar, folder, option), "the report")


@pytest.mark.parametrize("grammar", corpus.TEXTBOOK + corpus.OWN + corpus.shared(), ids=corpus.stem)
@pytest.mark.one_in(3)
def test_plain_report_equals_bisons(anoa_as_bison, grammar, tmp_path):
    assert_same_report(anoa_as_bison, grammar, tmp_path, "-v")


@pytest.mark.parametrize("grammar", SMALL, ids=corpus.stem)
def test_detailed_report_equals_bisons(anoa_as_bison, grammar, tmp_path):
    assert_same_report(anoa_as_bison, grammar, tmp_path, DETAILED)
