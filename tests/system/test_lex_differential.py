"""Random scanners do what flex's do, however the input arrives and whatever the buffer's size."""

import pytest

import corpus
from devkit.places import FLEX
from devkit.process import run
from scanning import OUR_HEADERS, SANITIZERS, lex
from scanning.random_scanner import RandomScanner

SEEDS = range(600 if corpus.EXHAUSTIVE else 22)
# The last two choose the code for processors without SSE2, and without vectors.
VARIANTS = [[], ["-DYY_BUF_SIZE=2"], ["-DYY_BUF_SIZE=40", "-U__SSE2__", "-DYYSC_ANY_VECTORS"],
            ["-DYY_NO_VECTORS"]]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.one_in(2)
def test_a_random_scanner_does_what_flexs_does(seed, tmp_path):
    scanner = RandomScanner(seed)
    lex(tmp_path, scanner.text(), "-w", "-o", "ours.c")
    run(FLEX, "-w", "-o", "theirs.c", "scan.l", cwd=tmp_path)
    (tmp_path / "inputs").write_bytes(scanner.inputs())
    compiler = ["g++", "-xc++"] if scanner.kind == "class" else ["gcc"]
    run(*compiler, "-w", "-o", "theirs", "theirs.c", cwd=tmp_path)
    run(*compiler, *SANITIZERS, *VARIANTS[seed % len(VARIANTS)], "-Wall", "-Wextra", "-Werror",
        *["-isystem", OUR_HEADERS] * (seed % 2), "-o", "ours", "ours.c", cwd=tmp_path)
    ours, theirs = (run(f"./{name}", "inputs", cwd=tmp_path, timeout=60).split("input ")
                    for name in ("ours", "theirs"))
    assert len(ours) == len(theirs) > 1
    for our_trace, their_trace in zip(ours, theirs):
        assert our_trace.splitlines() == their_trace.splitlines()
