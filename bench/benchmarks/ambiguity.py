"""GLR parsers on input with exponentially many parses."""

from math import comb, log2
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.inputs import bison_like
from benchmarks.report import Target, milliseconds, plain, print_heading, print_row
from benchmarks.timing import process_cost
from devkit.process import CommandFailed, run

SIZES = [8, 12, 14, 16, 20, 50, 100, 200]
PATIENCE = 10


def measure(settings: Settings) -> list[Target]:
    """GLR on an ambiguous sum of N terms, with %merge."""
    seconds: dict[str, dict[int, float]] = {}
    with TemporaryDirectory() as folder:
        for name, generator in bison_like().items():
            run(generator, "-Wnone", "-o", "g.c", Path(__file__).with_name("ambiguous.y"),
                cwd=Path(folder))
            run("gcc", "-O2", "g.c", cwd=Path(folder))
            seconds[name] = _series(Path(folder, "a.out"), checks=name == "anoa")
    print_heading(["Terms"], list(seconds))
    for size in SIZES:
        print_row(str(size), *(milliseconds(series[size]) if size in series else "fails"
                               for series in seconds.values()))
    print(f"\nA parser fails if it runs out of memory or takes over {PATIENCE} s.")
    growth = log2(seconds["anoa"][200] / seconds["anoa"][100])
    return [Target("GLR: exponent of the time, from 100 to 200 terms",
                   growth, "at most", 4.5, plain)]


def _series(program: Path, checks: bool) -> dict[int, float]:
    """Bison's parser counts some parses twice, from five terms on, so its count is not checked."""
    series = {}
    for size in SIZES:
        try:
            count = run("timeout", str(PATIENCE), program, str(size))
        except CommandFailed:
            break
        if checks and int(count) != comb(2 * size - 2, size - 1) // size % 2**64:
            raise CommandFailed(f"{count.strip()} is not the number of parses of {size} terms")
        series[size] = process_cost(program, str(size)).seconds
    return series
