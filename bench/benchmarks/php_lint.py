"""A parser in its place: between PHP's own scanner and its compiler."""

import os
import shutil
import sys
from functools import partial
from pathlib import Path

from benchmarks.benchmark import Settings
from benchmarks.cache import cached
from benchmarks.inputs import bison_like, debian_source
from benchmarks.report import Target, milliseconds, print_heading, print_row, times
from benchmarks.timing import in_turn, process_cost, speedups
from devkit.process import run

CONFIGURE = "./configure --disable-all --disable-cgi --disable-phpdbg CFLAGS=-O2"
COPIES = 40


def measure(settings: Settings) -> list[Target]:
    """`php -l` on a large script, with PHP built at -O2 by anoa and by Bison."""
    source = debian_source("php8.2")
    script = cached("php/script", [source / "run-tests.php", Path(__file__)],
                    partial(_write_script, source)) / "script.php"
    tree = cached("php/tree", [str(source), CONFIGURE], partial(_configure, source))
    programs = {name: cached(f"php/{name}", [generator, CONFIGURE],
                             partial(_build, tree, generator)) / "php"
                for name, generator in bison_like().items()}
    costs = in_turn({name: partial(process_cost, php, "-n", "-d", "memory_limit=-1", "-l", script)
                     for name, php in programs.items()}, settings.rounds)
    speed = speedups(costs)["Bison"]
    print_heading([], ["Script", "With anoa", "With Bison", "Speed vs Bison"])
    print_row(f"{script.stat().st_size / 2**20:.1f} MiB",
              *(milliseconds(cost.seconds) for cost in costs.values()), times(speed))
    return [Target("php -l: speed vs Bison", speed, "at least", 1)]


def _write_script(source: Path, folder: Path) -> None:
    """`php -l` takes one file, which must be long to outweigh PHP's start-up."""
    body = (source / "run-tests.php").read_text().partition("<?php")[2]
    (folder / "script.php").write_text(
        "<?php\n" + "".join(f"namespace Copy{number};\n{body}" for number in range(COPIES)))


def _configure(source: Path, tree: Path) -> None:
    print("Building PHP, which takes several minutes the first time.", file=sys.stderr)
    shutil.copytree(source, tree, symlinks=True, dirs_exist_ok=True)
    run(*CONFIGURE.split(), cwd=tree)


def _build(tree: Path, generator: Path, folder: Path) -> None:
    parser = tree / "Zend/zend_language_parser.c"
    parser.unlink(missing_ok=True)
    # The parser comes first: not every object that includes its header says so.
    run("make", f"YACC={generator}", parser, cwd=tree)
    run("make", f"-j{len(os.sched_getaffinity(0))}", "cli", cwd=tree, timeout=None)
    shutil.copy(tree / "sapi/cli/php", folder)
