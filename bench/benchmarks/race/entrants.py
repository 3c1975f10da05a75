"""Builds the programs that race."""

from dataclasses import dataclass
from pathlib import Path

from benchmarks.cache import cached
from benchmarks.inputs import BYACC, LEMON, bison_like
from benchmarks.race import notation
from devkit.grammar import Grammar
from devkit.process import run

COMPILERS = {"gcc": "gcc", "clang": "clang-19"}
KINDS = {"lr": "", "exact": "%define parse.error exact", "glr": "%glr-parser", "cxx": "",
         "repair": "%define parse.repair"}


@dataclass(frozen=True)
class Configuration:
    workload: str
    compiler: str = "gcc"
    interface: str = "pull"
    locations: bool = False
    kind: str = "lr"

    @property
    def variant(self) -> str:
        return "-".join([self.interface, *["locations"] * self.locations,
                         *[self.kind] * (self.kind != "lr")])

    def __str__(self) -> str:
        return f"{self.workload}, {self.compiler}, {self.variant}"


def entrants(configuration: Configuration) -> list[str]:
    """byacc and Lemon have no locations, and enter with the one interface that each has."""
    return [*bison_like(), *([] if configuration.locations else ["byacc", "Lemon"])]


def build(entrant: str, grammar: Grammar, configuration: Configuration) -> Path:
    parser = _generate(entrant, grammar, configuration)
    command = [COMPILERS[configuration.compiler], *notation.FLAGS, "-o", "race", str(parser),
               str(notation.HERE / "main.c"), *["-lstdc++"] * (configuration.kind == "cxx")]
    inputs: list[str | Path] = [*command, parser, *sorted(notation.HERE.glob("*.[ch]"))]
    # Beside the parser's folder, so that it outlives a new generator that writes the same parser.
    return cached(f"{parser.parent}-{configuration.compiler}", inputs,
                  lambda folder: run(*command, cwd=folder)) / "race"


def _generate(entrant: str, grammar: Grammar, configuration: Configuration) -> Path:
    grammar = notation.with_checksums(grammar, configuration.locations)
    name, output = entrant, "parser.cc" if configuration.kind == "cxx" else "parser.c"
    if entrant == "byacc":
        generator, options, text = BYACC, ["-o", "parser.c"], notation.for_byacc(grammar)
    elif entrant == "Lemon":
        generator, options, text = LEMON, ["-q"], notation.for_lemon(grammar)
    else:
        name += f"-{configuration.variant}"
        generator, options = bison_like()[entrant], ["-Wnone", "-o", output]
        text = notation.for_cxx(grammar) if configuration.kind == "cxx" else notation.for_bison(
            grammar, configuration.interface, configuration.locations, KINDS[configuration.kind])

    def make(folder: Path) -> None:
        (folder / "parser.y").write_text(text)
        run(generator, *options, "parser.y", cwd=folder)

    return cached(f"race/{configuration.workload}/{name}", [generator, text], make) / output
