"""Builds each mutant and runs the self-test on it, then the unit tests if that finds nothing.

The exit status is 1 if a mutant survives.
"""

import re
import resource
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from devkit.places import ROOT
from devkit.process import run
from mutation.mutants import read_mutants

BUILD_SECONDS = 3600
SECONDS = 120
BYTES = 4 << 30


def attempt(*command: str | Path) -> tuple[str | None, str]:
    """How a program failed, if it did, and its output."""
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, timeout=SECONDS,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES)))
    except subprocess.TimeoutExpired:
        return "it hangs", ""
    if done.returncode == 0:
        return None, done.stdout
    return "it crashes" if done.returncode < 0 else done.stderr.strip(), done.stdout


def catch(tree: Path, grammars: int) -> tuple[str, str] | None:
    """The check that fails, and after how many grammars."""
    run("cmake", "--build", tree / "build", "--target", "anoa", timeout=BUILD_SECONDS)
    failure, output = attempt(tree / "build/anoa", "selftest", f"--grammars={grammars}",
                              f"--failure-dir={tree}")
    if found := re.search(r"FAILED at seed (\d+): (.*)", output):
        return f"selftest: {found[2]}", found[1]
    if failure is not None:
        return f"selftest: {failure or output.splitlines()[-1]}", "-"
    run("cmake", "--build", tree / "build", timeout=BUILD_SECONDS)
    failure, output = attempt(tree / "build/tests/unit/anoa_unit_tests", "--gtest_brief=1")
    if failure is None:
        return None
    found = re.search(r"\[  FAILED  \] (\S+)", output)
    return f"unit test: {found[1] if found else failure}", "-"


def prepare(tree: Path) -> None:
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(ROOT, tree, ignore=shutil.ignore_patterns(".git", "build", "build-*"))
    # Assertions stay on, so that a mutant stops where it first goes out of bounds.
    run("cmake", "-S", tree, "-B", tree / "build", "-G", "Ninja", "-DCMAKE_BUILD_TYPE=None",
        "-DCMAKE_CXX_FLAGS=-O1", "-DANOA_UNITY=OFF", "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache")


def main() -> int | str:
    parser = ArgumentParser("scripts/mutate", description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="in the file or the bug's name")
    parser.add_argument("--grammars", type=int, default=100_000, help="for each self-test")
    arguments = parser.parse_args()
    mutants = [mutant for mutant in read_mutants()
               if re.search(arguments.pattern, f"{mutant.path} {mutant.name}")]
    survivors = 0
    tree = ROOT / "build-mutate"  # At a fixed path, ccache serves the next run.
    prepare(tree)
    if caught := catch(tree, 2000):
        return f"scripts/mutate: the sources fail as they are: {caught[0]}"
    print("| File | Bug | Caught by | Grammars |\n| --- | --- | --- | ---: |")
    for mutant in mutants:
        path = tree / "src" / mutant.path
        source = path.read_text()
        path.write_text(mutant.apply(source))
        caught = catch(tree, arguments.grammars)
        path.write_text(source)
        survivors += caught is None
        check, count = caught or ("**nothing**", "-")
        print(f"| {mutant.path} | {mutant.name} | {check} | {count} |", flush=True)
    print(f"\n{len(mutants) - survivors} of {len(mutants)} mutants were caught.")
    return 1 if survivors else 0


sys.exit(main())
