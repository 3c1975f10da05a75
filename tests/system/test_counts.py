"""The numbers of states and conflicts, against those recorded from Bison 3.8.2."""

import re

import pytest

import corpus
from corpus import recorded
from devkit.places import ANOA

pytestmark = pytest.mark.parametrize("grammar", corpus.TEXTBOOK + corpus.shared(), ids=corpus.stem)


def counted(grammar, lr_type, folder):
    report = corpus.report(ANOA, grammar, folder, "-v", f"-Dlr.type={lr_type}")
    headings = re.findall(r"\nState \d+(.*)", "\n" + report)
    conflicts = "".join(headings)
    return {"states": headings.count(""),
            "sr": sum(map(int, re.findall(r"(\d+) shift/reduce", conflicts))),
            "rr": sum(map(int, re.findall(r"(\d+) reduce/reduce", conflicts)))}


def test_lalr_counts_equal_bisons(grammar, tmp_path):
    assert recorded(grammar, "lalr") == counted(grammar, "lalr", tmp_path)


def test_canonical_counts_equal_bisons(grammar, tmp_path):
    assert recorded(grammar, "canonical") == counted(grammar, "canonical-lr", tmp_path)


def test_ielr_has_no_more_states_or_conflicts_than_bisons(grammar, tmp_path):
    ours, bisons = counted(grammar, "ielr", tmp_path), recorded(grammar, "ielr")
    assert recorded(grammar, "lalr")["states"] <= ours["states"] <= bisons["states"]
    # Merging two copies of a state counts their conflict once, but removes none.
    for kind in ("sr", "rr"):
        assert min(bisons[kind], 1) <= ours[kind] <= bisons[kind]
    assert ours == bisons or ours["states"] < bisons["states"]
