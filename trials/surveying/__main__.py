"""Compares a generator with Bison and flex on the grammars and scanners of Debian source packages.

The exit status is 0 if every file passed, 1 if some failed or none was found, and 2 for bad
usage. trials/README.md says what is compared.

  SURVEY_CACHE  the folder for downloads (~/.cache/anoa-survey)
  SURVEY_SUITE  Debian's suite (bookworm)
  SURVEY_BISON  the reference (/usr/bin/bison)
  SURVEY_FLEX   the reference for scanners (/usr/bin/flex)
  SURVEY_LOG    a file that gets a line of JSON for each grammar and scanner
  SURVEY_FETCH  if it is set, only download
"""

import json
import os
import shutil
import sys
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from devkit.formatting import faults_in_formatting
from devkit.places import ANOA, BISON, FLEX, ROOT
from surveying.comparing import Verdict, compare, compare_scanners
from surveying.sources import Sources, read_package


def program(name: str) -> Path:
    found = shutil.which(name)
    if found is None:
        raise ArgumentTypeError(f"{name} is not an executable")
    return Path(found).absolute()


def listed_names(path: str) -> list[str]:
    try:
        lines = Path(path).read_text().splitlines()
    except OSError as error:
        raise ArgumentTypeError(error) from error
    return [line.split()[0] for line in lines if line.strip() and not line.startswith("#")]


def command_line() -> ArgumentParser:
    parser = ArgumentParser("trials/survey", description=__doc__,
                            formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("generator", metavar="GENERATOR", nargs="?", type=program,
                        default=str(ANOA), help="it is run as bison and as flex (build/anoa)")
    parser.add_argument("names", metavar="LIST", nargs="?", type=listed_names,
                        default=str(ROOT / "trials/survey.packages"),
                        help="a file with a source package on each line (survey.packages)")
    parser.add_argument("--package", metavar="NAME", action="append",
                        help="this package in place of the list; may be repeated")
    parser.add_argument("--format", action="store_true",
                        help="check 'anoa format' on each grammar instead")
    return parser


def trees_of(names: list[str]) -> Iterator[Path]:
    caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    cache = Path(os.environ.get("SURVEY_CACHE") or caches / "anoa-survey").resolve()
    sources = Sources(cache, os.environ.get("SURVEY_SUITE", "bookworm"))
    for name in names:
        try:
            yield sources.tree_of(name)
        except OSError as error:
            print(f"{name}: skipped, no source: {error}", flush=True)


def verdicts_on(tree: Path, bison: Path, flex: Path,
                generator: Path) -> Iterator[tuple[str, Path, Verdict]]:
    package = read_package(tree)
    for path in package.grammars:
        yield "grammars", path, compare(bison, generator, path, package.include_folders)
    for path in package.scanners:
        yield "scanners", path, compare_scanners(flex, generator, path, package.include_folders)


def survey(trees: Iterator[Path], bison: Path, flex: Path, generator: Path) -> bool:
    passed: Counter[str] = Counter()
    failed: Counter[str] = Counter()
    with open(os.environ.get("SURVEY_LOG", os.devnull), "a", buffering=1) as log:
        for tree in trees:
            for kind, path, verdict in verdicts_on(tree, bison, flex, generator):
                name = str(path.relative_to(tree.parent))
                record = dict(verdict.runs, grammar=name, differences=verdict.differences)
                print(json.dumps(record), file=log)
                for difference in verdict.differences:
                    print(f"{name}: {difference}", flush=True)
                (failed if verdict.differences else passed)[kind] += 1
    for kind in ("grammars", "scanners"):
        print(f"{kind}: {passed[kind]} passed, {failed[kind]} failed")
    return bool(passed) and not failed


def survey_formatting(trees: Iterator[Path]) -> bool:
    faults = {path: faults_in_formatting(path.read_bytes())
              for tree in trees for path in read_package(tree).grammars}
    failed = {path: found for path, found in faults.items() if found}
    for path, found in failed.items():
        print(f"{path}: {', '.join(found)}")
    print(f"grammars: {len(faults) - len(failed)} passed, {len(failed)} failed")
    return bool(faults) and not failed


def main() -> int:
    parser = command_line()
    arguments = parser.parse_args()
    names = arguments.package or arguments.names
    if os.environ.get("SURVEY_FETCH"):
        return 0 if len(list(trees_of(names))) == len(names) else 1
    if arguments.format:
        return 0 if survey_formatting(trees_of(names)) else 1
    try:
        bison = program(os.environ.get("SURVEY_BISON", str(BISON)))
        flex = program(os.environ.get("SURVEY_FLEX", str(FLEX)))
    except ArgumentTypeError as error:
        parser.error(str(error))
    return 0 if survey(trees_of(names), bison, flex, arguments.generator) else 1


sys.exit(main())
