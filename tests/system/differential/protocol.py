"""What a driver's program reads and writes.

Each line of its input is a sentence: the index of a start symbol, the number of tokens, and the
index of each in `sentences.alphabet`. For each it writes the line `sentence`, then a line for
each event: `scan`, `reduce`, `locate`, `destroy`, `message`, and last `result`. The debug trace
goes between them.
"""

from pathlib import Path
from typing import Protocol

from devkit.grammar import Grammar
from devkit.process import Word, run
from differential.options import Options
from differential.sentences import Sentence, alphabet


class Driver(Protocol):
    def generate(self, generator: Path, grammar: Grammar, options: Options, folder: Path) -> None:
        """Writes the source of a program that logs its parser's work."""

    def build(self, folder: Path, flags: list[str]) -> list[Word]:
        """Compiles that source with the compiler's flags, and returns the command that runs it."""


def replay(command: list[Word], grammar: Grammar, sentences: list[Sentence],
           folder: Path) -> list[str]:
    """The log of each sentence. The input stays in the folder, to debug a failure with."""
    index = {name: number for number, name in enumerate(alphabet(grammar))}
    lines = ([grammar.starts.index(sentence.start), len(sentence.tokens),
              *(index[token] for token in sentence.tokens)] for sentence in sentences)
    text = "".join(" ".join(map(str, line)) + "\n" for line in lines)
    (folder / "input.txt").write_text(text)
    return run(*command, stdin=text, timeout=120).split("sentence\n")[1:]
