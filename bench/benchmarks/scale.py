"""How time and memory grow with the grammar, and how soon the hopeless is refused."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.report import Target, highest, milliseconds, plain, print_heading, print_row, times
from benchmarks.timing import Cost, in_turn, process_cost
from devkit.big_grammar import big_grammar
from devkit.places import ANOA, BISON, SHARED

# The usual size, and how many times the work grows with ten times that. It is 100 where the
# states and the tokens both grow, since each state then has actions on most tokens.
SIZES = {"sql": (3000, 10), "sql-wide": (3000, 100), "rules": (3000, 10), "tokens": (3000, 10),
         "long-rule": (10_000, 10), "chain": (3000, 10), "ladder": (100, 100),
         "optionals": (300, 100), "braces": (10_000, 10), "ambiguous": (30, 100),
         "exponential": (8, 0)}


def measure(settings: Settings) -> list[Target]:
    """Each kind of scripts/big-grammar at a usual size and at ten times that."""
    targets, excess = [], {}
    print_heading(["Kind", "Size"], ["Time", "Memory", "Time at 10 times", "Memory at 10 times"])
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for kind in settings.chosen("grammar", SIZES):
            size, growth = SIZES[kind]
            small = _cost(big_grammar(kind, size), folder, settings)
            large = _cost(big_grammar(kind, 10 * size), folder, settings, status=int(not growth))
            print_row(kind, f"{size:,}", *_figures(small), *_figures(large, not growth))
            if growth:
                excess[kind] = max(large.seconds / small.seconds,
                                   large.peak_kib / small.peak_kib) / growth
            if kind == "sql":
                bisons = process_cost(BISON, "-Wnone", "g.y", cwd=folder).seconds
                targets.append(Target("sql 30000: speed vs Bison", bisons / large.seconds,
                                      "at least", 20, times))
            if kind == "sql-wide":
                targets.append(Target("sql-wide 30000: seconds", large.seconds,
                                      "at most", 10, plain))
        refusals = {"exponential 30": big_grammar("exponential", 30),
                    "PostgreSQL, canonical": "%define lr.type canonical-lr\n"
                    + (SHARED / "grammars/postgres-18.4.y").read_text()}
        costs = {name: _cost(text, folder, settings, status=1) for name, text in refusals.items()
                 if settings.chosen("grammar", ["exponential"])}
    return [*targets, *highest("Growth of time or memory, over that of the work", excess, 2.5),
            *highest("Refusal: seconds", {name: cost.seconds for name, cost in costs.items()}, 10,
                     plain),
            *highest("Refusal: MiB", {name: cost.peak_kib / 1024 for name, cost in costs.items()},
                     2048, plain)]


def _cost(grammar: str, folder: Path, settings: Settings, status: int = 0) -> Cost:
    (folder / "g.y").write_text(grammar)
    generate = partial(process_cost, ANOA, "-Wnone", "g.y", cwd=folder, status=status)
    return in_turn({"anoa": generate}, settings.rounds)["anoa"]


def _figures(cost: Cost, is_refused: bool = False) -> list[str]:
    return ["refused in " * is_refused + milliseconds(cost.seconds),
            f"{cost.peak_kib / 1024:,.0f} MiB"]
