"""What scanners cost to generate, to compile and to ship."""

import shutil
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.compilation import loaded_bytes
from benchmarks.inputs import debian_source
from benchmarks.report import (Target, highest, lowest, milliseconds, print_heading, print_row,
                               times)
from benchmarks.scanners.workloads import GENERATORS, postgresql_flags, scanner_of
from benchmarks.timing import in_turn, process_cost, speedups
from devkit.process import run
from devkit.scanner import rules_alone

# Their actions need headers that only a configured tree has, so each action is made a `return`.
LARGEST = {"verilator": ("verilator", "src/verilog.l"),
           "gnucobol": ("gnucobol4", "cobc/scanner.l"),
           "ecpg": ("postgresql-15", "src/interfaces/ecpg/preproc/pgc.l")}


def measure(settings: Settings) -> list[Target]:
    """Generating scanners, and gcc -O2's time and object size for them."""
    speeds, compile_times, sizes = {}, {}, {}
    print_heading(["Scanner"], ["anoa takes", "Speed vs flex", "gcc -O2 on anoa's", "Time vs flex",
                                "anoa's object", "Size vs flex", "Size vs -Cf"])
    for name in settings.chosen("grammar", ["json", "c", "sql", *LARGEST]):
        with TemporaryDirectory() as temporary:
            folder = Path(temporary)
            is_large = name in LARGEST
            source = (debian_source(LARGEST[name][0]) / LARGEST[name][1] if is_large
                      else scanner_of(name))
            shutil.copy(source, folder / "scanner.l")
            generating = in_turn({
                generator: partial(process_cost, *GENERATORS[generator], "-w", "-o", "scanner.c",
                                   "scanner.l", cwd=folder)
                for generator in ("anoa", "flex")}, settings.rounds)
            seconds, size = _compile(folder, is_large, settings.rounds)
        speeds[name] = speedups(generating)["flex"]
        time = seconds["anoa"] / seconds["flex"]
        if name in (*LARGEST, "sql"):
            compile_times[name], sizes[name] = time, size["anoa"] / size["-Cf"]
        print_row(name, milliseconds(generating["anoa"].seconds), times(speeds[name]),
                  f"{seconds['anoa']:.2f} s", times(time), f"{size['anoa'] / 1024:,.0f} KiB",
                  times(size["anoa"] / size["flex"]), times(size["anoa"] / size["-Cf"]))
    return [*lowest("Generating: speed vs flex", speeds, "at least", 10),
            *highest("Large scanners: time of gcc -O2 vs flex", compile_times, 2),
            *highest("Large scanners: object size vs -Cf", sizes, 1)]


def _compile(folder: Path, drops_code: bool,
             rounds: int) -> tuple[dict[str, float], dict[str, int]]:
    files = {"anoa": "anoa", "flex": "flex", "-Cf": "full"}
    for generator, file in files.items():
        if drops_code:
            code = rules_alone(GENERATORS[generator], folder / "scanner.l", folder)
            (folder / f"{file}.c").write_text(code, "latin-1")
        else:
            run(*GENERATORS[generator], "-w", "-o", f"{file}.c", "scanner.l", cwd=folder)
    flags = postgresql_flags(folder)
    costs = in_turn({name: partial(process_cost, "gcc", "-O2", "-w", *flags, "-c", f"{file}.c",
                                   cwd=folder) for name, file in files.items()}, rounds)
    return ({name: cost.seconds for name, cost in costs.items()},
            {name: loaded_bytes(folder / f"{file}.o") for name, file in files.items()})
