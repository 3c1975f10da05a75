"""What generated parsers cost to compile and to ship."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.inputs import bison_like
from benchmarks.race import notation
from benchmarks.report import Target, print_heading, print_row, times
from benchmarks.timing import in_turn, process_cost
from devkit.places import shared_grammars
from devkit.process import run
from devkit.reader import read_grammar


def measure(settings: Settings) -> list[Target]:
    """The five largest real grammars with the race's actions: gcc -O2's time and object size."""
    by_size = sorted(shared_grammars(), key=lambda path: path.stat().st_size, reverse=True)
    largest = {path.stem: path for path in by_size[:5]}
    targets = []
    print_heading(["Grammar"], ["anoa's object", "Bison's object", "Size vs Bison",
                                "gcc -O2 on anoa's", "gcc -O2 on Bison's", "Time vs Bison"])
    for name in settings.chosen("grammar", largest):
        with TemporaryDirectory() as folder:
            sizes, seconds = _compile(largest[name], Path(folder), settings.rounds)
        size, time = sizes["anoa"] / sizes["Bison"], seconds["anoa"] / seconds["Bison"]
        print_row(name, *(f"{value / 1024:,.0f} KiB" for value in sizes.values()), times(size),
                  *(f"{value:.1f} s" for value in seconds.values()), times(time))
        targets += [Target(f"{name}: object size vs Bison", size, "at most", 1),
                    Target(f"{name}: time of gcc -O2 vs Bison", time, "at most", 1)]
    return targets


def _compile(path: Path, folder: Path, rounds: int) -> tuple[dict[str, int], dict[str, float]]:
    grammar = notation.with_checksums(read_grammar(path), locations=False)
    (folder / "parser.y").write_text(notation.for_bison(grammar, "pull", locations=False))
    for name, program in bison_like().items():
        run(program, "-Wnone", "-o", f"{name}.c", "parser.y", cwd=folder)
    costs = in_turn({name: partial(process_cost, "gcc", *notation.FLAGS, "-c", f"{name}.c",
                                   cwd=folder) for name in bison_like()}, rounds)
    return ({name: loaded_bytes(folder / f"{name}.o") for name in costs},
            {name: cost.seconds for name, cost in costs.items()})


def loaded_bytes(object_file: Path) -> int:
    text, data = run("size", object_file).splitlines()[1].split()[:2]
    return int(text) + int(data)
