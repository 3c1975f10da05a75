"""The checks in tests/cases, of behaviour that Bison's users have reported trouble with."""

import pytest

import corpus
from devkit.places import ANOA, ROOT
from devkit.process import run

CASES = sorted(check.parent for check in ROOT.glob("tests/cases/*/check"))


@pytest.mark.parametrize("case", CASES, ids=corpus.stem)
def test_case(case):
    verdict = run("env", f"ANOA={ANOA}", case / "check").splitlines()[-1]
    assert verdict.startswith("ok")
