"""The checks in the shared folder, of behaviour that users have reported trouble with."""

import pytest

import corpus
from devkit.places import ANOA, SHARED
from devkit.process import run

CASES = sorted(check.parent for check in SHARED.glob("cases/*/check"))


@pytest.mark.parametrize("case", corpus.or_skipped(CASES), ids=corpus.stem)
def test_case(case):
    verdict = run("env", f"ANOA={ANOA}", case / "check").splitlines()[-1]
    assert verdict.startswith("ok")
