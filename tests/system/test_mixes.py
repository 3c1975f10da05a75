"""Under every pair of options, a parser compiles, works, and has no warning that Bison's lacks."""

from itertools import combinations

import pytest

import corpus
from devkit.places import BISON
from devkit.process import CommandFailed, run
from mixes.compilers import COMPILERS, compile_strictly
from mixes.factors import FACTORS, SKELETONS, is_allowed, mixes
from mixes.program import Program

# Bison's parsers have these under nearly any options, so they are not compared each time.
USUAL = {"-Wunused-macros", "-Wunsafe-buffer-usage", "-Wpadded", "-Wc++98-compat",
         "-Wc++98-compat-pedantic", "-Wmissing-variable-declarations", "-Wdisabled-macro-expansion",
         "-Wsuggest-destructor-override"}
PLAINER = dict.fromkeys(["prefix", "token prefix", "symbol prefix", "parameters", "pure", "raw",
                         "namespace", "translations"], "")
MIXES = [pytest.param(number, mix, id=f"{skeleton}-{number}")
         for skeleton in SKELETONS for number, mix in enumerate(mixes(skeleton))]


def nearest_for_bison(mix):
    mix = mix | {"labels": "", "errors": mix["errors"].replace("exact", "detailed"),
                 "lac": mix["lac"].replace("on-error", "none")}
    if mix.get("starts") and mix["values"] != "union":  # Bison would take a member for a type.
        mix["values"] = ""
    if "glr" in mix["skeleton"]:
        mix |= {"lac": "none", "private names": "", "pure": mix.get("pure") and "true"}
    return mix


def warnings_of(generator, mix, compiler, folder, *flags):
    folder.mkdir(exist_ok=True)
    (folder / "parser.y").write_text(str(Program(mix)))
    told = run(generator, "-Wname-clash" if generator != BISON else "-Wnone", "-o", "parser.c",
               "parser.y", cwd=folder)
    assert "name-clash" not in told
    return compile_strictly(compiler, mix, folder, *flags)


@pytest.mark.parametrize(("number", "mix"), MIXES)
@pytest.mark.one_in(3)
def test_mix(anoa_as_bison, number, mix, tmp_path):
    # The compilers take turns, and C++ takes long to build.
    is_built = corpus.EXHAUSTIVE or not mix["skeleton"].endswith(".cc") or number % 8 == 0
    flags = ["-O2" if corpus.EXHAUSTIVE or number % 4 == 1 else "-O0"] if is_built else [
        "-fsyntax-only"]
    for compiler in COMPILERS if corpus.EXHAUSTIVE else [COMPILERS[number // 2 % 2]]:
        ours = warnings_of(anoa_as_bison, mix, compiler, tmp_path / "anoa", *flags)
        if is_built:
            run(tmp_path / "anoa/a.out")
        if ours.keys() <= USUAL:
            continue
        theirs = nearest_for_bison(mix)
        try:
            bisons = warnings_of(BISON, theirs, compiler, tmp_path / "bison", *flags)
        except CommandFailed:  # Some of Bison's mixes do not compile.
            bisons = warnings_of(BISON, theirs | PLAINER, compiler, tmp_path / "bison", *flags)
        assert [ours[option] for option in ours.keys() - USUAL - bisons.keys()] == []


@pytest.mark.parametrize("skeleton", SKELETONS)
def test_the_mixes_hold_every_pair(skeleton):
    choices = [(name, value) for name, values in FACTORS[skeleton].items() for value in values]
    for pair in combinations(choices, 2):
        if pair[0][0] != pair[1][0] and is_allowed(dict(pair)):
            assert any(dict(pair).items() <= mix.items() for mix in mixes(skeleton)), pair
