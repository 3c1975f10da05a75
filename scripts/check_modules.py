#!/usr/bin/python3
"""Checks that each module of src/ includes only those that src/CMakeLists.txt lets it use."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCES = Path(__file__).resolve().parent.parent / "src"


def direct_uses(cmake: str) -> dict[str, list[str]]:
    modules = {}
    for name, arguments in re.findall(r"^\s*anoa_module\((\w+)([^)]*)\)", cmake, re.MULTILINE):
        uses = re.search(r"\bUSES\b([a-z0-9_\s]*)", arguments)
        modules[name] = uses[1].split() if uses else []
    return modules


def reachable(module: str, uses: dict[str, list[str]]) -> set[str]:
    found = [module]
    for user in found:
        found += [used for used in uses.get(user, []) if used not in found]
    return set(found)


def violations(sources: Path) -> Iterator[str]:
    uses = direct_uses((sources / "CMakeLists.txt").read_text())
    modules = {folder.name for folder in sources.iterdir() if folder.is_dir()}
    for module in sorted(modules):
        if module not in uses:
            yield f"{sources / module}: not a module of CMakeLists.txt"
            continue
        forbidden = modules - reachable(module, uses)
        for path in sorted((sources / module).rglob("*.[ch]pp")):
            for number, line in enumerate(path.read_text().splitlines(), 1):
                included = re.match(r'\s*#\s*include\s*["<](?:\.\./)*(\w+)/', line)
                if included and included[1] in forbidden:
                    yield f"{path}:{number}: {module} may not use {included[1]}"


if __name__ == "__main__":
    sys.exit("\n".join(violations(SOURCES)) or 0)
