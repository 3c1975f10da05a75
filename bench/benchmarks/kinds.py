"""The parser race again, for exact errors, C++ and GLR."""

from collections.abc import Iterator

from benchmarks.benchmark import Settings
from benchmarks.race.entrants import Configuration, build
from benchmarks.race.heat import Heat
from benchmarks.race.workloads import WORKLOADS, prepare
from benchmarks.report import Target, highest, lowest, print_heading, print_row, times
from benchmarks.timing import in_turn


def _ratios(settings: Settings, *entrants: tuple[str, str]) -> Iterator[tuple[str, list[float]]]:
    """For each workload, each entrant's time over the first's. One is a generator and a kind."""
    for workload in settings.chosen("workload", WORKLOADS):
        grammar, tokens = prepare(workload)
        heat = Heat(tokens)
        first, *others = in_turn(
            {f"{name} {kind}": heat.entry(build(name, grammar, Configuration(workload, kind=kind)))
             for name, kind in entrants}, settings.rounds).values()
        ratios = [other.seconds / first.seconds for other in others]
        print_row(workload, f"{first.seconds / heat.token_count * 1e9:.2f} ns", *map(times, ratios))
        yield workload, ratios


def exact(settings: Settings) -> list[Target]:
    """What `parse.error exact` costs on valid input, in the parser race with GCC."""
    print_heading(["Workload"], ["Without, a token", "Time with it"])
    found = _ratios(settings, ("anoa", "lr"), ("anoa", "exact"))
    return highest("Exact errors: time", {name: cost for name, (cost,) in found}, 1.15)


def cxx(settings: Settings) -> list[Target]:
    """C++ parsers with variants, in the parser race with GCC."""
    print_heading(["Workload"], ["anoa, a token", "Speed vs Bison"])
    found = _ratios(settings, ("anoa", "cxx"), ("Bison", "cxx"))
    return lowest("C++: speed vs Bison", {name: speed for name, (speed,) in found}, "at least", 1.5)


def glr(settings: Settings) -> list[Target]:
    """GLR parsers on input that never splits the stack, in the parser race with GCC."""
    print_heading(["Workload"], ["anoa's LR, a token", "Time of anoa's GLR", "Time of Bison's GLR"])
    found = dict(_ratios(settings, ("anoa", "lr"), ("anoa", "glr"), ("Bison", "glr")))
    return [*highest("GLR: time vs anoa's LR",
                     {name: ours for name, (ours, _) in found.items()}, 1.3),
            *lowest("GLR: speed vs Bison's GLR",
                    {name: theirs / ours for name, (ours, theirs) in found.items()}, "at least", 2)]
