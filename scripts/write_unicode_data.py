#!/usr/bin/python3
"""Writes src/pattern/unicode_data.inc from the Unicode Character Database (unicode-data)."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from devkit.places import ROOT

DATABASE = Path("/usr/share/unicode")
FLAGS = {
    "DerivedCoreProperties.txt": ["Alphabetic", "Cased", "ID_Continue", "ID_Start", "Lowercase",
                                  "Math", "Uppercase", "XID_Continue", "XID_Start"],
    "PropList.txt": ["Pattern_Syntax", "Pattern_White_Space", "White_Space"],
    "emoji/emoji-data.txt": ["Emoji", "Emoji_Presentation", "Extended_Pictographic"],
}
Ranges = list[tuple[int, int]]


def records(file: str) -> Iterator[list[str]]:
    for line in (DATABASE / file).read_text(encoding="utf-8").splitlines():
        if data := line.partition("#")[0].strip():
            yield [field.strip() for field in data.split(";")]


def ranges_by_value(file: str) -> dict[str, Ranges]:
    found: dict[str, Ranges] = defaultdict(list)
    for codes, value, *_ in records(file):
        first, _, last = codes.partition("..")
        found[value].append((int(first, 16), int(last or first, 16)))
    return found


def spelled(ranges: Ranges) -> str:
    joined: Ranges = []
    for first, last in sorted(ranges):
        if joined and joined[-1][1] + 1 == first:
            first = joined.pop()[0]
        joined.append((first, last))
    return " ".join(f"{a:X}" if a == b else f"{a:X}-{b:X}" for a, b in joined)


def properties() -> Iterator[tuple[list[str], str]]:
    """The names of each property, and its ranges or the names of its parts."""
    categories = ranges_by_value("extracted/DerivedGeneralCategory.txt")
    scripts = ranges_by_value("Scripts.txt")
    for kind, *names in records("PropertyValueAliases.txt"):
        if kind == "gc" and names[0] in categories:
            yield names, spelled(categories[names[0]])
        elif kind == "gc":
            parts = [name for name in sorted(categories) if name[0] == names[0]]
            yield names, " ".join(f"={name}" for name in parts or ["Ll", "Lt", "Lu"])
        elif kind == "sc" and names[1] in scripts:
            yield [names[1], names[0]], spelled(scripts[names[1]])
    for file, flags in FLAGS.items():
        found = ranges_by_value(file)
        yield from (([flag], spelled(found[flag])) for flag in flags)


def main() -> None:
    version = re.findall(r"\d+\.\d+\.\d+", (DATABASE / "Scripts.txt").read_text("utf-8"))[0]
    lines = [f"// The code points of properties in version {version} of the Unicode Character",
             "// Database (Unicode, Inc.; Unicode License). scripts/write_unicode_data.py writes",
             "// this file. \"=Lu\" stands for all the code points of that property."]
    for names, ranges in properties():
        pieces = "\n".join(f' "{piece} "' for piece in textwrap.wrap(
            ranges, 92, break_on_hyphens=False))
        lines.append(f'{{"{" ".join(names)}",\n{pieces}}},')
    (ROOT / "src/pattern/unicode_data.inc").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
