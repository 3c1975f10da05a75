"""From text to a checksum: one grammar file against a scanner and a parser made apart."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.report import Target, lowest, plain, print_heading, print_row, times
from benchmarks.text import entrants
from benchmarks.text.java import in_java
from benchmarks.text.javascript import in_javascript
from benchmarks.text.languages import LANGUAGES, Language
from benchmarks.text.rust import in_rust
from benchmarks.timing import Cost, in_turn
from devkit.process import CommandFailed, Word, run

Entrants = Callable[[Language, Path], dict[str, list[Word]]]
# For each race: its programs, the bytes of text, and the speed wanted against each peer.
RACES: dict[str, tuple[Entrants, int, dict[str, float]]] = {
    "C, scanner alone": (entrants.scanners_alone, 16_000_000, {"re2c -b": 1}),
    "Go": (entrants.in_go, 16_000_000, {"goyacc": 3}),
    "JavaScript": (in_javascript, 2_000_000, {"Jison": 5, "Lezer": 1, "Peggy": 1, "Chevrotain": 1}),
    "Rust": (in_rust, 8_000_000, {"LALRPOP": 3, "our C": 1 / 1.5}),
    "Java": (in_java, 4_000_000, {"Bison and JFlex": 2, "ANTLR": 5}),
    "Python": (entrants.in_python, 1_000_000, {"Lark": 2, "PLY": 2}),
}


def measure(settings: Settings) -> list[Target]:
    """From JSON and Lua text to a checksum, with the built-in scanner."""
    targets = []
    print_heading(["Race", "Text"], ["anoa, MB/s", "Speed vs"])
    for title in settings.chosen("race", RACES):
        make, size, wanted = RACES[title]
        ratios: dict[str, dict[str, float]] = {peer: {} for peer in wanted}
        for name in settings.chosen("workload", LANGUAGES):
            with TemporaryDirectory() as folder:
                text = Path(folder) / "text"
                text.write_bytes(entrants.text_of(LANGUAGES[name], size, Path(folder)))
                costs = race(make(LANGUAGES[name], Path(folder)), text, settings.rounds)
                seconds = costs.pop("anoa").seconds
                rate = text.stat().st_size / seconds / 1e6
            for peer in wanted.keys() & costs.keys():
                ratios[peer][name] = costs[peer].seconds / seconds
            print_row(title, name, plain(rate), ", ".join(
                f"{peer} {times(cost.seconds / seconds)}" for peer, cost in costs.items()))
        for peer, speed in wanted.items():
            targets += lowest(f"{title}: speed vs {peer}", ratios[peer], "at least", speed)
    return targets


def race(commands: dict[str, list[Word]], text: Path, rounds: int) -> dict[str, Cost]:
    checksums: dict[str, str] = {}

    def once(name: str) -> Cost:
        checksums[name], seconds = run(*commands[name], "memory", text, cwd=text.parent).split()
        return Cost(float(seconds))

    costs = in_turn({name: partial(once, name) for name in commands}, rounds)
    # Lezer and ANTLR run no actions, so they have no checksum.
    if len(set(checksums.values()) - {"none"}) > 1 or checksums["anoa"] == "0":
        raise CommandFailed(f"the checksums differ, or the text is rejected: {checksums}")
    return costs
