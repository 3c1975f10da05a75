"""Measures anoa and its peers in turn, and prints the ratios as Markdown.

ANOA names the program (build/anoa), ANOA_SHARED the folder of real grammars (../shared), and
ANOA_BENCH_CACHE the folder for tokens and binaries (~/.cache/anoa-bench). The exit status is 1
when a target is missed.
"""

import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter

from benchmarks import (ambiguity, compilation, editing, explain, generate, go, growth, kinds,
                        parse, php_lint, python, scale, scanners, selftest, splits, text, verify)
from benchmarks.benchmark import Benchmark, Settings
from benchmarks.mending import repair, trees
from benchmarks.report import print_targets
from benchmarks.scanners import making
from benchmarks.text import whole
from devkit.places import ANOA, SHARED
from devkit.process import CommandFailed

BENCHMARKS: dict[str, Benchmark] = {
    "generate": generate.measure,
    "parse": parse.measure,
    "compile": compilation.measure,
    "php-lint": php_lint.measure,
    "scan": scanners.measure,
    "scanners": making.measure,
    "whole": whole.measure,
    "text": text.measure,
    "repair": repair.measure,
    "trees": trees.measure,
    "exact": kinds.exact,
    "cxx": kinds.cxx,
    "glr": kinds.glr,
    "ambiguity": ambiguity.measure,
    "splits": splits.measure,
    "go": go.measure,
    "python": python.measure,
    "explain": explain.measure,
    "editing": editing.measure,
    "scale": scale.measure,
    "growth": growth.measure,
    "verify": verify.measure,
    "selftest": selftest.measure,
}


def command_line() -> ArgumentParser:
    summaries = "".join(f"\n  {name:10}{run.__doc__}" for name, run in BENCHMARKS.items())
    parser = ArgumentParser("bench/run", description=__doc__, epilog=f"benchmarks:{summaries}",
                            formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("names", metavar="NAME", nargs="+", choices=BENCHMARKS)
    Settings.add_options(parser)
    return parser


def main() -> int | str:
    arguments = command_line().parse_args()
    for needed in (ANOA, SHARED):
        if not needed.exists():
            return f"bench/run: {needed} is missing"
    all_met = True
    for name in arguments.names:
        print(f"## {name}\n\n{BENCHMARKS[name].__doc__}\n", flush=True)
        try:
            targets = BENCHMARKS[name](Settings(arguments))
        except CommandFailed as failure:
            return f"bench/run: {failure}"
        if not targets:
            return f"bench/run: the filters leave nothing of {name}"
        print_targets(targets)
        all_met &= all(target.is_met for target in targets)
    return 0 if all_met else 1


sys.exit(main())
