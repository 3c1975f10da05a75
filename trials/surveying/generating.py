"""What a generator makes of a grammar."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from surveying.process import attempt

OUTPUT_FOLDER = re.compile(r'(?m)^%(?:output|defines|header|option.*?)[\s=]*"(\w[\w/]*)/')


@dataclass(frozen=True)
class Generation:
    status: int
    conflicts: list[str]
    files: list[str]
    told: str  # The start of its messages.


def generate(program: Path, grammar: Path, flags: list[str], folder: Path,
             name: str = "bison") -> Generation:
    """Runs the program under the name, on a copy of the grammar or scanner in a new folder."""
    folder.mkdir(parents=True)
    shutil.copy(grammar, folder)
    for named in OUTPUT_FOLDER.findall(grammar.read_text(errors="replace")):
        (folder / named).mkdir(parents=True, exist_ok=True)
    status, output = attempt([name, *flags, grammar.name], folder, executable=program)
    files = sorted(str(path.relative_to(folder)) for path in folder.rglob("*")
                   if path.is_file() and path.name != grammar.name)
    return Generation(status, _conflicts(output), files, output[:3000])


def _conflicts(output: str) -> list[str]:
    """The counts in the summary lines, which both programs word as Bison does."""
    kinds = "(shift/reduce|reduce/reduce)"
    found = re.findall(rf"(?:warning|error): (\d+) {kinds} conflicts?", output)
    found += [(count, kind)
              for kind, count in re.findall(rf"{kinds} conflicts: (\d+) found", output)]
    return sorted({f"{count} {kind}" for count, kind in found})
