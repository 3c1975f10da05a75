"""The grammars of the race and their token files."""

from array import array
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

from benchmarks.cache import cached
from benchmarks.inputs import postgresql_grammar
from benchmarks.race import php, sql, synthetic
from benchmarks.race.entrants import Configuration, build
from devkit.grammar import Grammar
from devkit.process import CommandFailed, run
from devkit.reader import read_grammar

HERE = Path(__file__).parent
# Test suites hold some syntax errors on purpose. Many more would mean a faulty scanner.
LEAST_ACCEPTED_SHARE = 0.9


@dataclass(frozen=True)
class Workload:
    grammar: Callable[[], Path]
    sentences: Callable[[], Iterable[list[str]]]  # As names of terminals.


WORKLOADS = {
    "sql": Workload(postgresql_grammar, sql.statements),
    "php": Workload(php.grammar, php.scripts),
    "json": Workload(lambda: HERE / "json.y", synthetic.json_documents),
    "expressions": Workload(lambda: HERE / "expressions.y", synthetic.programs),
}


def prepare(name: str) -> tuple[Grammar, Path]:
    """The grammar, and a file of the sentences that Bison's parser for it accepts."""
    workload = WORKLOADS[name]
    grammar = read_grammar(workload.grammar())
    numbers = {token.name: number for number, token in enumerate(grammar.terminals, 1)}

    def make(folder: Path) -> None:
        tokens = folder / "tokens"
        sentences = [array("i", [*(numbers[token] for token in sentence), 0]).tobytes()
                     for sentence in workload.sentences() if set(sentence) <= numbers.keys()]
        tokens.write_bytes(b"".join(sentences))
        verdicts = run(build("Bison", grammar, Configuration(name)), "verdicts", tokens).split()
        accepted = list(compress(sentences, map(int, verdicts)))
        if len(accepted) <= LEAST_ACCEPTED_SHARE * len(sentences):
            raise CommandFailed(f"{name}: only {len(accepted)} of {len(sentences)} sentences parse")
        tokens.write_bytes(b"".join(accepted))

    scanner = Path(workload.sentences.__code__.co_filename)
    inputs: list[str | Path] = [str(grammar), scanner, Path(__file__)]
    return grammar, cached(f"tokens/{name}", inputs, make) / "tokens"
