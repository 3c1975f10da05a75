"""What it costs to prove a table."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.report import Target, lowest, milliseconds, print_heading, print_row, times
from benchmarks.timing import in_turn, process_cost, speedups
from devkit.places import ANOA, BISON, shared_grammars
from devkit.reader import without_conflict_directives


def measure(settings: Settings) -> list[Target]:
    """`anoa verify` on each real grammar's IELR table, against Bison generating that parser."""
    grammars = {path.stem: path for path in shared_grammars()}
    commands = {"anoa": (ANOA, "verify"), "Bison": (BISON, "-Wnone", "-o", "parser.c")}
    speeds = {}
    print_heading(["Grammar"], ["anoa verify", "Bison", "Speed vs Bison", "anoa's memory"])
    for name in settings.chosen("grammar", grammars):
        with TemporaryDirectory() as folder:
            path = Path(folder) / "parser.y"
            path.write_text(without_conflict_directives(grammars[name].read_text()))
            costs = in_turn({who: partial(process_cost, *command, "-Flr.type=ielr", path.name,
                                          cwd=path.parent)
                             for who, command in commands.items()}, settings.rounds)
        speeds[name] = speedups(costs)["Bison"]
        print_row(name, *(milliseconds(cost.seconds) for cost in costs.values()),
                  times(speeds[name]), f"{costs['anoa'].peak_kib / 1024:.1f} MiB")
    return lowest("anoa verify: speed vs Bison generating", speeds, "over", 1)
