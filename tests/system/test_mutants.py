"""The mutation run takes too long for every change, but its list must not go stale."""

from devkit.places import ROOT
from mutation.mutants import read_mutants


def test_every_mutant_still_applies():
    mutants = read_mutants()
    assert len(mutants) >= 50
    for mutant in mutants:
        source = (ROOT / "src" / mutant.path).read_text()
        assert mutant.apply(source) != source, mutant.name
