"""The checks in the shared folder, of behaviour that users have reported trouble with."""

import pytest

import corpus
from devkit.places import ANOA, SHARED
from devkit.process import run

EXPECTED_FAILURES = {"counterexample-time": "anoa does not explain conflicts by counterexamples"}
CASES = sorted(check.parent for check in SHARED.glob("cases/*/check"))


@pytest.mark.parametrize("case", corpus.or_skipped(CASES), ids=corpus.stem)
def test_case(case, request):
    if case.name in EXPECTED_FAILURES:
        request.applymarker(pytest.mark.xfail(reason=EXPECTED_FAILURES[case.name]))
    verdict = run("env", f"ANOA={ANOA}", case / "check").splitlines()[-1]
    assert verdict.startswith("ok")
