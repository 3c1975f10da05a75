"""What a benchmark is given and what it returns."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable

from benchmarks.report import Target

FILTERS = {
    "grammar": "calc, gram.y, the name of a shared grammar, or a row of scale or growth",
    "method": "generate: lalr, ielr",
    "workload": "in the races: sql, php, json, expressions; scan: c, sql, json; text: json, lua",
    "race": "text: Go, JavaScript, Rust, Java, Python",
    "compiler": "parse, scan and whole: gcc, clang",
    "source": "scan: file, memory",
    "lines": "scan: no, yes",
    "interface": "parse: pull, push",
    "locations": "parse: no, yes",
}


class Settings:
    @staticmethod
    def add_options(parser: ArgumentParser) -> None:
        parser.add_argument("--rounds", type=int, default=11,
                            help="the most runs of each program (default: %(default)s)")
        group = parser.add_argument_group("filters, each a list with commas")
        for name, values in FILTERS.items():
            group.add_argument(f"--{name}", type=lambda text: text.split(","), help=values)

    def __init__(self, arguments: Namespace) -> None:
        self.rounds: int = max(1, arguments.rounds)
        self._filters: dict[str, list[str] | None] = {
            name: getattr(arguments, name) for name in FILTERS}

    def chosen(self, filter_name: str, values: Iterable[str]) -> list[str]:
        wanted = self._filters[filter_name]
        return [value for value in values if wanted is None or value in wanted]


# Prints its tables and returns its targets. Its docstring is its one-line description.
Benchmark = Callable[[Settings], list[Target]]
