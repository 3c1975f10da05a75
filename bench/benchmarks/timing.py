"""Timing programs fairly: in turn, so that a busy spell of the machine touches all alike."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import median

from benchmarks.cache import cached
from devkit.process import Word, run

# A program that has had this long runs no more rounds; the slower it is, the less noise matters.
ENOUGH_SECONDS = 1.5


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_kib: float = 0


def in_turn(contenders: Mapping[str, Callable[[], Cost]], rounds: int) -> dict[str, Cost]:
    """The median cost of each contender."""
    samples: dict[str, list[Cost]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, contender in contenders.items():
            if sum(cost.seconds for cost in samples[name]) < ENOUGH_SECONDS:
                samples[name].append(contender())
    return {name: Cost(median(cost.seconds for cost in costs),
                       median(cost.peak_kib for cost in costs))
            for name, costs in samples.items()}


def speedups(costs: dict[str, Cost]) -> dict[str, float]:
    """How many times as fast as each contender anoa is."""
    return {name: cost.seconds / costs["anoa"].seconds for name, cost in costs.items()}


def process_cost(*command: Word, cwd: Path | None = None, status: int = 0) -> Cost:
    seconds, peak_kib = run(_stopwatch(), *command, cwd=cwd, status=status).split()[-2:]
    return Cost(float(seconds), float(peak_kib))


@cache
def _stopwatch() -> Path:
    source = Path(__file__).with_name("stopwatch.c")
    return cached("stopwatch", [source], lambda folder: run(
        "gcc", "-O2", "-static", "-o", "stopwatch", source, cwd=folder)) / "stopwatch"
