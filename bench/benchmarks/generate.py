"""How fast parsers are generated."""

from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.inputs import BYACC, bison_like, postgresql_grammar
from benchmarks.report import Target, lowest, milliseconds, print_heading, print_row, times
from benchmarks.timing import Cost, in_turn, process_cost, speedups
from devkit.places import ROOT, shared_grammars
from devkit.process import CommandFailed, run
from devkit.reader import without_conflict_directives

Results = dict[str, dict[str, Cost]]  # By grammar, then by generator.


def measure(settings: Settings) -> list[Target]:
    """Whole processes that generate a parser: median time and peak memory."""
    grammars = {"calc": ROOT / "examples/calc/parser.y",
                **{path.stem: path for path in shared_grammars()}}
    names = settings.chosen("grammar", ["gram.y", *grammars])
    if "gram.y" in names:
        grammars["gram.y"] = postgresql_grammar()
    results: dict[str, Results] = {
        method: {} for method in settings.chosen("method", ["lalr", "ielr"])}

    print_heading(["Grammar", "Method"], ["anoa", "Bison", "Speed vs Bison", "Speed vs byacc",
                                          "anoa's memory", "Memory vs Bison", "Memory vs byacc"])
    for name, method in product(names, results):
        with TemporaryDirectory() as folder:
            contenders = _contenders(grammars[name], method, Path(folder))
            costs = results[method][name] = in_turn(contenders, settings.rounds)
        speed, memory = speedups(costs), _memory_ratios(costs)
        print_row(name, method.upper(), milliseconds(costs["anoa"].seconds),
                  milliseconds(costs["Bison"].seconds), times(speed["Bison"]),
                  times(speed.get("byacc")), f"{costs['anoa'].peak_kib / 1024:.1f} MiB",
                  times(memory["Bison"]), times(memory.get("byacc")))
    return [target for method in results for target in _targets(method.upper(), results[method])]


def _contenders(grammar: Path, method: str, folder: Path) -> dict[str, Callable[[], Cost]]:
    # byacc would take %empty for the end of the rules.
    text = without_conflict_directives(grammar.read_text()).replace("%empty", "")
    (folder / "parser.y").write_text(text)
    commands = {name: [str(program), "-Wnone", f"-Dlr.type={method}"]
                for name, program in bison_like().items()}
    if _byacc_reads("parser.y", folder):
        commands["byacc"] = [str(BYACC)]  # It has LALR alone.
    return {name: partial(process_cost, *command, "-d", "-o", f"{name}.c", "parser.y", cwd=folder)
            for name, command in commands.items()}


def _byacc_reads(grammar: str, folder: Path) -> bool:
    try:
        return "is undefined" not in run(BYACC, grammar, cwd=folder)
    except CommandFailed:
        return False


def _memory_ratios(costs: dict[str, Cost]) -> dict[str, float]:
    return {name: costs["anoa"].peak_kib / cost.peak_kib for name, cost in costs.items()}


def _targets(method: str, results: Results) -> list[Target]:
    speeds = {name: speedups(costs) for name, costs in results.items()}
    targets = []
    if speed := speeds.pop("gram.y", None):
        memory = _memory_ratios(results["gram.y"])
        what = f"PostgreSQL's gram.y, {method}"
        targets += [Target(f"{what}: speed vs Bison", speed["Bison"], "at least", 50),
                    Target(f"{what}: memory vs Bison", memory["Bison"], "at most", 2)]
    if speed := speeds.pop("calc", None):
        targets += [Target(f"Calculator, {method}: speed vs Bison", speed["Bison"], "at least", 10)]
    if speeds:
        what = f"{len(speeds)} real grammars, {method}"
        mean = geometric_mean(speed["Bison"] for speed in speeds.values())
        over_byacc = {name: speed["byacc"] for name, speed in speeds.items() if "byacc" in speed}
        targets += [Target(f"{what}: speed vs Bison, geometric mean", mean, "at least", 20),
                    *lowest(f"{what}: speed vs byacc", over_byacc, "over", 1)]
    return targets
