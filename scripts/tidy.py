#!/usr/bin/python3
"""Runs clang-tidy on each unit of a build folder that has changed since it last passed."""

import hashlib
import json
import os
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

from devkit.places import ROOT
from devkit.process import CommandFailed, run

TIDY = "clang-tidy-19"


@cache
def digest_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def fingerprint(unit: dict[str, str]) -> str:
    """Covers the tool, its checks, the flags and every file that the unit includes."""
    folder, words = Path(unit["directory"]), shlex.split(unit["command"])
    words[words.index("-o") + 1] = "-"
    rule = run(*words, "-M", "-w", cwd=folder).replace("\\\n", " ")
    inputs = [ROOT / ".clang-tidy", *(folder / name for name in shlex.split(rule)[1:])]
    parts = [run(TIDY, "--version"), unit["command"], *map(digest_of, inputs)]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()


def passes(build: Path, unit: dict[str, str]) -> bool:
    try:
        stamp = build / "passed" / fingerprint(unit)
        if not stamp.exists():
            run(TIDY, "-p", build, "--quiet", unit["file"])
            stamp.touch()
    except CommandFailed as failure:
        print(failure, flush=True)
        return False
    return True


def main(build: Path) -> None:
    (build / "passed").mkdir(exist_ok=True)
    units = json.loads((build / "compile_commands.json").read_text())
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sys.exit(not all(list(pool.map(partial(passes, build), units))))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
