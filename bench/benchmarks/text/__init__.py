"""From text to a checksum: one grammar file against a scanner and a parser made apart."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.report import Target, lowest, plain, print_heading, print_row, times
from benchmarks.text import entrants
from benchmarks.text.javascript import in_javascript
from benchmarks.text.languages import LANGUAGES, Language
from benchmarks.timing import Cost, in_turn
from devkit.process import CommandFailed, Word, run

Entrants = Callable[[Language, Path], dict[str, list[Word]]]
# For each race: its programs, the bytes of text, the peers that count, and the speed wanted.
RACES: dict[str, tuple[Entrants, int, list[str], float]] = {
    "C": (entrants.in_c, 16_000_000, ["flex and Bison"], 3),
    "C, scanner alone": (entrants.scanners_alone, 16_000_000, ["re2c -b"], 1),
    "Go": (entrants.in_go, 16_000_000, ["goyacc"], 3),
    "JavaScript": (in_javascript, 2_000_000, ["Jison", "Lezer", "Peggy", "Chevrotain"], 1),
    "Python": (entrants.in_python, 1_000_000, ["Lark", "PLY"], 2),
}


def measure(settings: Settings) -> list[Target]:
    """From JSON and Lua text to a checksum, with the built-in scanner."""
    targets = []
    print_heading(["Race", "Text"], ["anoa, MB/s", "Speed vs"])
    for title in settings.chosen("race", RACES):
        make, size, peers, wanted = RACES[title]
        ratios = {}
        for name in settings.chosen("workload", LANGUAGES):
            with TemporaryDirectory() as folder:
                text = Path(folder) / "text"
                text.write_bytes(entrants.text_of(LANGUAGES[name], size, Path(folder)))
                costs = race(make(LANGUAGES[name], Path(folder)), text, settings.rounds)
                seconds = costs.pop("anoa").seconds
                rate = text.stat().st_size / seconds / 1e6
            ratios[name] = min(costs[peer].seconds for peer in peers if peer in costs) / seconds
            print_row(title, name, plain(rate), ", ".join(
                f"{peer} {times(cost.seconds / seconds)}" for peer, cost in costs.items()))
        targets += lowest(f"{title}: speed vs {' or '.join(peers)}", ratios, "at least", wanted)
    return targets


def race(commands: dict[str, list[Word]], text: Path, rounds: int) -> dict[str, Cost]:
    checksums: dict[str, str] = {}

    def once(name: str) -> Cost:
        checksums[name], seconds = run(*commands[name], "memory", text, cwd=text.parent).split()
        return Cost(float(seconds))

    costs = in_turn({name: partial(once, name) for name in commands}, rounds)
    # Lezer runs no actions, so it has no checksum.
    if len(set(checksums.values()) - {"none"}) > 1 or checksums["anoa"] == "0":
        raise CommandFailed(f"the checksums differ, or the text is rejected: {checksums}")
    return costs
