"""Reads the list of deliberate bugs."""

import re
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Mutant:
    name: str
    path: str  # Within src/.
    right: str
    wrong: str

    def apply(self, source: str) -> str:
        """White space in `right` matches any, so that formatting the source does no harm."""
        pattern = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", self.right)))
        mutated, count = re.subn(pattern, lambda _: self.wrong, source)
        if count != 1:
            raise ValueError(f"'{self.name}' matches {count} places in {self.path}")
        return mutated


def read_mutants() -> list[Mutant]:
    text = Path(__file__).with_name("mutants.txt").read_text()
    entries = re.findall(r"^(\S+): (.*)\n- (.*)\n\+ ?(.*)", text, flags=re.M)
    return [Mutant(name, path, right, wrong) for path, name, right, wrong in entries]
