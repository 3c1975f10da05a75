"""Runs programs on the same tokens and holds them to the same checksum."""

from collections.abc import Callable
from pathlib import Path

from benchmarks.timing import Cost
from devkit.process import CommandFailed, run


class Heat:
    def __init__(self, tokens: Path) -> None:
        self.token_count = 0
        self._tokens = tokens
        self._checksums: dict[str, Path] = {}

    def entry(self, program: Path) -> Callable[[], Cost]:
        return lambda: self._run(program)

    def _run(self, program: Path) -> Cost:
        token_count, checksum, seconds = run(program, "time", self._tokens).split()[:3]
        self.token_count = int(token_count)
        self._checksums[checksum] = program
        if len(self._checksums) > 1:
            first, second = self._checksums.values()
            raise CommandFailed(f"the checksums of {first} and {second} differ")
        return Cost(float(seconds))
