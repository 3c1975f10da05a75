"""The whole path in C, from text to a checksum, with counts that no noise moves."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.cache import cached
from benchmarks.report import Target, lowest, print_heading, print_row, rate, times
from benchmarks.scanners.workloads import COMPILERS, TEXT_BYTES
from benchmarks.text import entrants, race, sql
from benchmarks.text.entrants import HERE, Commands
from benchmarks.text.languages import JSON, LUA, Language
from benchmarks.timing import speedups
from devkit.process import Word, run

WANTED = {"flex and Bison": 4, "RapidJSON": 1}
# By a value's first symbol, as in rapidjson.cpp.
VALUE_KINDS = ["STRING", "NUMBER", '"true"', '"false"', '"null"', '"["', '"{"']


def against_rapidjson(language: Language, folder: Path, compiler: str) -> Commands:
    ours = entrants.ours_in_c(
        language, folder, entrants.PARSE, compiler=compiler, top="", action=lambda rule:
        f"{{ sum = 31 * sum + {VALUE_KINDS.index(rule.symbols[0]) + 1}; }}"
        if rule.lhs == "value" else "")
    return {"anoa": ours, "RapidJSON": entrants.compiled(
        folder, "theirs", HERE / "rapidjson.cpp", "-lstdc++", compiler=compiler)}


def measure(settings: Settings) -> list[Target]:
    """From SQL, Lua and JSON text to a checksum in C, against flex with Bison, and RapidJSON."""
    languages: dict[str, Callable[[], Language]] = {
        "sql": sql.language, "lua": lambda: LUA, "json": lambda: JSON}
    ratios: dict[str, dict[str, float]] = {peer: {} for peer in WANTED}
    print_heading(["Text", "Compiler", "Peer"],
                  ["anoa, MB/s", "Speed vs peer", "Instructions vs peer", "Mispredictions vs peer"])
    for name in settings.chosen("workload", languages):
        language = languages[name]()
        text = cached(f"whole/{name}", [HERE / "languages.py", HERE / "sql.py"],
                      partial(_write_text, language)) / "text"
        for compiler in settings.chosen("compiler", COMPILERS):
            for make in [entrants.in_c, *[against_rapidjson] * (language is JSON)]:
                with TemporaryDirectory() as folder:
                    commands = make(language, Path(folder), COMPILERS[compiler])
                    costs = race(commands, text, settings.rounds)
                    counts = [_counts(command, text, Path(folder)) for command in commands.values()]
                peer = list(commands)[1]
                speed = ratios[peer][f"{name}, {compiler}"] = speedups(costs)[peer]
                print_row(name, compiler, peer,
                          rate(text.stat().st_size / costs["anoa"].seconds / 1e6), times(speed),
                          *(times(ours / theirs) for ours, theirs in zip(*counts)))
    return [target for peer, speed in WANTED.items()
            for target in lowest(f"Speed vs {peer}", ratios[peer], "at least", speed)]


def _write_text(language: Language, folder: Path) -> None:
    (folder / "text").write_bytes(entrants.text_of(language, TEXT_BYTES, folder))


def _counts(command: list[Word], text: Path, folder: Path) -> tuple[int, int]:
    """Instructions and mispredicted branches within `consume`, by Callgrind's simple predictor."""
    run("valgrind", "--tool=callgrind", "--branch-sim=yes", "--toggle-collect=consume",
        "--callgrind-out-file=counts", *command, "memory", text, cwd=folder, timeout=600)
    fields = dict(line.split(": ") for line in (folder / "counts").read_text().splitlines()
                  if line.startswith(("events:", "totals:")))
    totals = dict(zip(fields["events"].split(), map(int, fields["totals"].split())))
    return totals["Ir"], totals["Bcm"] + totals["Bim"]
