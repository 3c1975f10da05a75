"""How fast the self-test gets through random grammars."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.report import Target, milliseconds, print_heading, print_row, rate
from benchmarks.timing import in_turn, process_cost
from devkit.places import ANOA

GRAMMARS = 5000


def measure(settings: Settings) -> list[Target]:
    """`anoa selftest --tables-only` on one core: grammars a second."""
    with TemporaryDirectory() as folder:
        selftest = partial(process_cost, ANOA, "selftest", "--tables-only", "--jobs=1",
                           f"--grammars={GRAMMARS}", cwd=Path(folder))
        seconds = in_turn({"anoa": selftest}, settings.rounds)["anoa"].seconds
    speed = GRAMMARS / seconds
    print_heading([], ["Grammars", "Time", "Grammars a second"])
    print_row(f"{GRAMMARS:,}", milliseconds(seconds), rate(speed))
    return [Target("Self-test: grammars a second on one core", speed, "at least", 10_000, rate)]
