"""Random sentences of a grammar, whole and damaged."""

from collections import defaultdict
from dataclasses import dataclass
from math import inf
from random import Random

from devkit.grammar import ERROR, Grammar, Rule

UNKNOWN = "$unknown"  # A token that the grammar does not have.


@dataclass(frozen=True)
class Sentence:
    start: str
    tokens: list[str]  # ERROR among them is the scanner's own report of a mistake.

    def __str__(self) -> str:
        return f"{self.start}: {' '.join(self.tokens)}"


def alphabet(grammar: Grammar) -> list[str]:
    return [*(terminal.name for terminal in grammar.terminals), ERROR, UNKNOWN]


def sample(grammar: Grammar, count: int, seed: str) -> list[Sentence]:
    """Every other sentence is damaged."""
    author = _Author(grammar, Random(seed))
    return [author.sentence(damaged=number % 2 == 1) for number in range(count)]


class _Author:
    def __init__(self, grammar: Grammar, random: Random) -> None:
        self.random = random
        self.starts = grammar.starts
        self.alphabet = alphabet(grammar)
        self.heights = defaultdict(lambda: inf, dict.fromkeys(self.alphabet, 0.0))
        self.shallowest: dict[str, Rule] = {}
        self._find_shallowest_rules(grammar)
        self.choices: dict[str, list[Rule]] = defaultdict(list)
        for rule in grammar.rules:
            if self._height(rule) < inf:
                self.choices[rule.lhs].append(rule)

    def sentence(self, damaged: bool) -> Sentence:
        start = self.random.choice(self.starts)
        # Most random derivations end at once, so take the longest of a few.
        tokens = max((self._derive(start) for _ in range(3)), key=len)
        for _ in range(self.random.randint(1, 3) if damaged else 0):
            self._damage(tokens)
        return Sentence(start, tokens)

    def _height(self, rule: Rule) -> float:
        return 1 + max((self.heights[symbol] for symbol in rule.symbols), default=0)

    def _find_shallowest_rules(self, grammar: Grammar) -> None:
        changed = True
        while changed:
            changed = False
            for rule in grammar.rules:
                if (height := self._height(rule)) < self.heights[rule.lhs]:
                    self.heights[rule.lhs], self.shallowest[rule.lhs] = height, rule
                    changed = True

    def _derive(self, start: str) -> list[str]:
        """Chooses rules freely for a while, then those that end the derivation soonest."""
        free_choices = self.random.randint(1, 80)
        tokens, pending = [], [start]
        while pending:
            symbol = pending.pop()
            if symbol in self.choices:
                free_choices -= 1
                rule = (self.random.choice(self.choices[symbol]) if free_choices >= 0
                        else self.shallowest[symbol])
                pending += reversed(rule.symbols)
            else:
                tokens.append(self.random.choice(self.alphabet) if symbol == ERROR else symbol)
        return tokens

    def _damage(self, tokens: list[str]) -> None:
        at = self.random.randint(0, len(tokens))
        stray = self.random.choice(self.random.choice([self.alphabet, [*tokens, ERROR, UNKNOWN]]))
        match self.random.choice(["insert", "replace", "delete", "swap", "truncate"]):
            case "insert":
                tokens.insert(at, stray)
            case "replace":
                tokens[at:at + 1] = [stray]
            case "delete":
                del tokens[at:at + 1]
            case "swap":
                tokens[at:at + 2] = reversed(tokens[at:at + 2])
            case "truncate":
                del tokens[at:]
