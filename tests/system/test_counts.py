"""The numbers of states and conflicts, against those recorded from Bison 3.8.2."""

import csv
import re

import pytest

import corpus
from devkit.places import ANOA

pytestmark = pytest.mark.parametrize("grammar", corpus.TEXTBOOK + corpus.shared(), ids=corpus.stem)


def recorded(grammar, method):
    """Bison's counts, from the table beside the grammar."""
    [table] = grammar.parent.glob("*.tsv")
    rows = csv.DictReader(table.read_text().splitlines(), delimiter="\t")
    [row] = [row for row in rows if row["name"] == grammar.stem]
    if row[f"{method}_states"] == "-":
        pytest.skip(f"Bison cannot build the {method} table, so there is no figure to compare")
    return {count: int(row[f"{method}_{count}"]) for count in ("states", "sr", "rr")}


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


def test_ielr_has_no_more_states_than_bisons(grammar, tmp_path):
    states = counted(grammar, "ielr", tmp_path)["states"]
    assert recorded(grammar, "lalr")["states"] <= states <= recorded(grammar, "ielr")["states"]
