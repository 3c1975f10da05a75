"""The checks of behaviour that the users of Bison and of flex have reported trouble with."""

import pytest

import corpus
from devkit.places import ANOA, ROOT
from devkit.process import run

CASES = sorted(check.parent for check in ROOT.glob("tests/*cases/*/check"))


@pytest.mark.parametrize("case", CASES, ids=corpus.stem)
def test_case(case, tmp_path):
    (tmp_path / "flex").symlink_to(ANOA)
    verdict = run("env", f"ANOA={ANOA}", f"LEX={tmp_path}/flex", case / "check").splitlines()[-1]
    assert verdict.startswith("ok")
