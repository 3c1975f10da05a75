"""Runs many inputs through a grammar's parser, with `anoa parse`."""

from collections.abc import Sequence
from pathlib import Path

from devkit.places import ANOA
from devkit.process import run


def trees_of(grammar: Path, inputs: Sequence[Sequence[str]]) -> list[str | None]:
    """For a deterministic grammar without `error` rules: each tree, or None for a rejection."""
    output = run("sh", "-c", '"$@" || test $? = 1', "sh", ANOA, "parse", "-Wnone", "--flat",
                 "--lines", grammar, stdin="".join(" ".join(words) + "\n" for words in inputs))
    trees = [line if line.startswith("(") else None
             for line in output.splitlines() if not line.startswith(" ")]
    assert len(trees) == len(inputs)
    return trees
