"""Scanners by anoa, flex and re2c."""

from functools import partial
from itertools import product
from pathlib import Path

from benchmarks.benchmark import Settings
from benchmarks.report import Target, lowest, print_heading, print_row, rate, times
from benchmarks.scanners.workloads import COMPILERS, GENERATORS, PARTS, Build, text_of
from benchmarks.timing import Cost, in_turn, speedups
from devkit.process import CommandFailed, run

FULL_TABLES = ("-Cf", "-CF", "-Cfa")


def measure(settings: Settings) -> list[Target]:
    """Scanning real C, SQL and JSON, alone and with a parser."""
    over_flex, over_full = {}, {}
    print_heading(["Text", "Compiler", "From", "yylineno"],
                  ["anoa, MB/s", "vs flex", "vs its fastest full tables", "vs re2c", "vs re2c -b"])
    for workload, compiler, source, lines in product(
            settings.chosen("workload", PARTS), settings.chosen("compiler", COMPILERS),
            settings.chosen("source", ["file", "memory"]), settings.chosen("lines", ["no", "yes"])):
        has_re2c = workload != "sql" and source == "memory" and lines == "no"
        costs = _race({name: Build(workload, name, compiler, lines == "yes") for name in GENERATORS
                       if has_re2c or not name.startswith("re2c")}, source, settings.rounds)
        speed = speedups(costs)
        row = f"{workload}, {compiler}, {source}{', yylineno' * (lines == 'yes')}"
        over_flex[row], over_full[row] = speed["flex"], min(speed[name] for name in FULL_TABLES)
        print_row(workload, compiler, source, lines, _rate(workload, costs["anoa"]),
                  times(over_flex[row]), times(over_full[row]), times(speed.get("re2c")),
                  times(speed.get("re2c -b")))
    return [*lowest("Scanning: speed vs flex", over_flex, "at least", 3),
            *lowest("Scanning: speed vs flex's full tables", over_full, "at least", 1.5),
            *_with_parser(settings)]


def _with_parser(settings: Settings) -> list[Target]:
    ratios: dict[str, float] = {}
    if settings.chosen("workload", ["sql"]):
        print()
        print_heading(["SQL with its parser"], ["anoa, MB/s", "vs flex and Bison"])
        for compiler in settings.chosen("compiler", COMPILERS):
            costs = _race({"anoa": Build("sql", "anoa", compiler, parser_by="anoa"),
                           "flex": Build("sql", "flex", compiler, parser_by="Bison")},
                          "memory", settings.rounds)
            ratios[compiler] = speedups(costs)["flex"]
            print_row(compiler, _rate("sql", costs["anoa"]), times(ratios[compiler]))
    return lowest("From SQL text: speed vs flex and Bison", ratios, "at least", 2.3)


def _race(builds: dict[str, Build], source: str, rounds: int) -> dict[str, Cost]:
    text = text_of(builds["anoa"].workload)
    checksums: dict[str, str] = {}

    def once(name: str, program: Path) -> Cost:
        checksums[name], seconds = run(program, source, text).split()
        return Cost(float(seconds))

    costs = in_turn({name: partial(once, name, build.program()) for name, build in builds.items()},
                    rounds)
    if len(set(checksums.values())) > 1:
        raise CommandFailed(f"{builds['anoa']}: the checksums differ: {checksums}")
    return costs


def _rate(workload: str, cost: Cost) -> str:
    return rate(text_of(workload).stat().st_size / cost.seconds / 1e6)
