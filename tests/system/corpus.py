"""The grammars that the tests run on."""

import csv
import os
from pathlib import Path

import pytest

from devkit import places
from devkit.process import run
from devkit.reader import without_conflict_directives

GRAMMARS = places.ROOT / "tests/grammars"
OWN = sorted(GRAMMARS.glob("*.y"))
TEXTBOOK = sorted(GRAMMARS.glob("textbook/*.y"))
EXHAUSTIVE = os.environ.get("ANOA_EXHAUSTIVE") == "1"


def or_skipped(paths: list[Path]) -> list:
    """Parameters from the shared folder, or a skip that says why there are none."""
    if places.SHARED.is_dir():
        assert paths, f"{places.SHARED} is incomplete"
        return paths
    skip = pytest.mark.skip(reason=f"{places.SHARED} is absent: set ANOA_SHARED")
    return [pytest.param(Path("shared"), marks=skip)]


def shared(*sample: str) -> list:
    """The real grammars: only the named sample, if there is one, unless ANOA_EXHAUSTIVE=1."""
    if sample and not EXHAUSTIVE:
        return or_skipped([places.SHARED / f"grammars/{name}.y" for name in sample])
    return or_skipped(places.shared_grammars())


def stem(path: Path) -> str:
    return path.stem


def recorded(grammar: Path, method: str) -> dict[str, int]:
    """Bison's numbers of states and conflicts, from the table beside the grammar."""
    [table] = grammar.parent.glob("*.tsv")
    rows = csv.DictReader(table.read_text().splitlines(), delimiter="\t")
    [row] = [row for row in rows if row["name"] == grammar.stem]
    if row[f"{method}_states"] == "-":
        pytest.skip(f"Bison cannot build the {method} table, so there is no figure to compare")
    return {count: int(row[f"{method}_{count}"]) for count in ("states", "sr", "rr")}


def report(generator: Path, grammar: Path, folder: Path, *options: str) -> str:
    """The generator's `.output` for the grammar."""
    (folder / "parser.y").write_text(without_conflict_directives(grammar.read_text()))
    run(generator, "-Wnone", *options, "-o", "parser.c", "parser.y", cwd=folder)
    output = folder / "parser.output"
    text = output.read_text()
    output.unlink()  # Some take hundreds of megabytes.
    return text
