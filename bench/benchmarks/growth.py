"""Jobs that could take quadratic time: messages on one long line, long rules, deep lists."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.report import Target, highest, milliseconds, plain, print_heading, print_row
from benchmarks.timing import Cost, in_turn, process_cost
from devkit.places import ANOA


@dataclass(frozen=True)
class Job:
    size: int
    grammar: Callable[[int], str]
    command: str  # For sh, in which $1 is the size. The grammar is g.y.
    status: int = 0


def _on_one_line(piece: str) -> Callable[[int], str]:
    return lambda size: "%% s: 'a';" + "".join(map(piece.format, range(size)))


def _long_rule(size: int) -> str:
    return "%glr-parser %% s:" + " 'a'" * size + ";"


RIGHT_LIST = "%% list: %empty | item list; item: 'x' ';' | error ';';"
OPERATORS = "%nonassoc '<' %left '+' %% e: 'x' | e '+' e | e '<' e | '(' e ')';"
AMBIGUOUS = "%glr-parser %% e: 'x' | e e;"
VERY_AMBIGUOUS = "%glr-parser %% e: 'x' | e e | e '+' e;"
JOBS = {
    "warnings": Job(30_000, _on_one_line("u{}: 'a';"), "anoa g.y"),
    "wide-warnings": Job(30_000, _on_one_line("\tu{}: /* 語 */ 'a';"), "anoa g.y"),
    "fix-its": Job(30_000, _on_one_line("u{}: ;"), "anoa -Wall -ffixit g.y"),
    "errors": Job(30_000, _on_one_line("s: u{};"), "anoa g.y", status=1),
    "long-sentence": Job(100_000, _long_rule, "anoa sentences -n1 g.y"),
    "long-cover": Job(100_000, _long_rule, "anoa sentences --cover g.y"),
    "long-parse": Job(100_000, _long_rule, "yes a | head -n $1 | anoa parse g.y"),
    "large-sentences": Job(10_000, lambda _: OPERATORS, "anoa sentences --size=$1 g.y"),
    "ambiguous-sentences": Job(10_000, lambda _: VERY_AMBIGUOUS, "anoa sentences --size=$1 g.y"),
    "deep-glr": Job(100_000, lambda _: "%glr-parser " + RIGHT_LIST,
                    "yes 'x ;' | head -n $1 | anoa parse --flat g.y"),
    "deep-errors": Job(10_000, lambda _: RIGHT_LIST,
                       "yes 'x ; x ; ;' | head -n $1 | anoa parse -Dparse.lac=full --flat g.y", 1),
    "python-errors": Job(1600, lambda _: RIGHT_LIST, f"anoa -Lpython g.y && {sys.executable} -Bc \""
                         "import g; g.parse([(c, 0) for c in 'x;x;;' * $1], on_error=id)\""),
}


def measure(settings: Settings) -> list[Target]:
    """Messages, anoa parse, anoa sentences and Python's errors, at a size and at ten times that."""
    growth = {}
    print_heading(["Job", "Size"], ["Time", "Time at 10 times", "Memory at 10 times"])
    for name in settings.chosen("grammar", JOBS):
        job = JOBS[name]
        small, large = (_cost(job, size, settings) for size in (job.size, 10 * job.size))
        print_row(name, f"{job.size:,}", milliseconds(small.seconds), milliseconds(large.seconds),
                  f"{large.peak_kib / 1024:,.0f} MiB")
        growth[name] = large.seconds / small.seconds / 10
    targets = highest("Growth of time, over that of the work", growth, 2.5)
    if settings.chosen("grammar", ["forest"]):
        parse = Job(400, lambda _: AMBIGUOUS, "yes x | head -n $1 | anoa parse g.y")
        usual = _cost(parse, parse.size, settings)
        refused = _cost(replace(parse, status=2), 100_000, settings)
        targets += [Target("Forest, 400 tokens: MiB", usual.peak_kib / 1024, "at most", 150, plain),
                    Target("Forest refused: seconds", refused.seconds, "at most", 10, plain),
                    Target("Forest refused: MiB", refused.peak_kib / 1024, "at most", 2048, plain)]
    return targets


def _cost(job: Job, size: int, settings: Settings) -> Cost:
    script = f'anoa() {{ "$0" "$@" --limit=states=2M; }}; ({job.command}) >/dev/null 2>&1'
    with TemporaryDirectory() as temporary:
        Path(temporary, "g.y").write_text(job.grammar(size))
        once = partial(process_cost, "/bin/sh", "-c", script, ANOA, str(size), cwd=Path(temporary),
                       status=job.status)
        return in_turn({"anoa": once}, settings.rounds)["anoa"]
