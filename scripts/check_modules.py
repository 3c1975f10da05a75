#!/usr/bin/python3
"""Checks the layers of src/, as docs/architecture.md describes them."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

SOURCES = Path(__file__).resolve().parent.parent / "src"

FRONT_END = ("source", "syntax", "lower", "target", "front")
LANGUAGE_NAME = re.compile(r'(?i:python|goyacc|golang|cxx|c_family)|\bGo\b|\b(?:is_)?go_|C\+\+'
                           r'|"(?:c|c\+\+|go)"|\b(?:yacc|glr2?|lalr1|lr)\.(?:cc?|go|py)\b')
SYSTEM_ACCESS = re.compile(r'#\s*include\s*<(?!utf8proc|fmt|getopt)'
                           r'(?:[\w/]+\.h|cstdio|csignal|filesystem|fstream|iostream)>'
                           r'|\b(?:getenv|setenv|system|exit)\(')
TEXT_OPTION = re.compile(r'variables(?:\[|\.(?:find|flag)\()"([^"]+)"')


@dataclass
class Layout:
    uses: dict[str, list[str]]
    languages: list[str]

    @staticmethod
    def read(cmake: str) -> "Layout":
        uses = {}
        for name, arguments in re.findall(r"^anoa_module\((\w+)([^)]*)\)", cmake, re.MULTILINE):
            listed = re.search(r"\bUSES\b([a-z0-9_\s]*)", arguments)
            uses[name] = listed[1].split() if listed else []
        return Layout(uses, cmake.split("set(languages")[1].split(")")[0].split())


def faults_of_include(line: str, place: Path, layout: Layout) -> Iterator[str]:
    included = re.match(r'\s*#\s*include\s*["<](?:\.\./)*(\w+)/(\w+)', line)
    module = place.parts[0]
    if not included or included[1] not in layout.uses:
        return
    if included[1] not in (module, *layout.uses[module]):
        yield f"{module} may not use {included[1]}"
    # A persona stands in for a generator of one language.
    may_name_it = place.parts[:2] in (included.groups(), ("cli", "personas"))
    if included[1] == "emit" and included[2] in layout.languages and not may_name_it:
        yield f"only its own folder may use emit/{included[2]}"


def faults_of_line(line: str, place: Path, layout: Layout, folder_text: str) -> Iterator[str]:
    module = place.parts[0]
    yield from faults_of_include(line, place, layout)
    if module in FRONT_END and (name := LANGUAGE_NAME.search(line.split("//")[0])):
        yield f"the front end names a language, in '{name[0]}'; ask the Target"
    if module != "os" and SYSTEM_ACCESS.search(line.split("//")[0]):
        yield "only os may reach the system"
    for variable in TEXT_OPTION.findall(line):
        is_own = re.search(rf'"{re.escape(variable)}", (Variable::|")', folder_text)
        if module != "front" and not is_own:
            yield f"{variable} is read as text; use Options"


def violations(sources: Path) -> Iterator[str]:
    layout = Layout.read((sources / "CMakeLists.txt").read_text())
    for folder in sorted(path for path in sources.rglob("*") if path.is_dir()):
        module = folder.relative_to(sources).parts[0]
        if module not in layout.uses:
            yield f"{folder}: not in a module of CMakeLists.txt"
            continue
        texts = {path: path.read_text() for path in sorted(folder.glob("*.[ch]pp"))}
        folder_text = "".join(texts.values())
        for path, text in texts.items():
            for number, line in enumerate(text.splitlines(), 1):
                for fault in faults_of_line(line, path.relative_to(sources), layout, folder_text):
                    yield f"{path}:{number}: {fault}"


if __name__ == "__main__":
    sys.exit("\n".join(violations(SOURCES)) or 0)
