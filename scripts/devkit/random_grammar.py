"""Small seeded grammars in which every nonterminal is useful."""

from collections.abc import Iterator
from itertools import count
from random import Random

from devkit.grammar import Grammar, Level, Rule, Terminal


def random_grammars(seed: str, with_precedence: bool = False) -> Iterator[Grammar]:
    for number in count():
        yield _random_grammar(Random(f"{seed} {number}"), with_precedence)


def _random_grammar(random: Random, with_precedence: bool) -> Grammar:
    tokens = [f"T{number}" for number in range(random.randint(2, 5))]
    names = [f"n{number}" for number in range(random.randint(2, 5))]

    def phrase(symbols: list[str]) -> list[str]:
        return random.choices(symbols, k=random.choice([0, 1, 1, 2, 2, 3]))

    rules = []
    for at, name in enumerate(names):
        # The first rule ends the recursion, and leads to the next nonterminal.
        first = [*phrase(tokens), *names[at + 1:at + 2]]
        random.shuffle(first)
        others = [phrase(2 * tokens + names) for _ in range(random.randint(1, 2))]
        rules += [Rule(name, tuple(rhs)) for rhs in [first, *others]]
    if random.random() < 0.3:  # Two phrases that only their contexts tell apart.
        a, b, c, d = random.sample(tokens, 2) + random.sample(tokens, 2)
        rules += [*(Rule("n0", rhs) for rhs in [(a, "x", c), (a, "y", d), (b, "x", d),
                                                (b, "y", c)]),
                  Rule("x", ("OWN",)), Rule("y", ("OWN",))]
    directives = ["%left", "%right", "%nonassoc"]
    levels = [Level(random.choice(directives), (token,)) for token in tokens if with_precedence]
    return Grammar(tuple(map(Terminal, [*tokens, "OWN"])), tuple(levels), ("n0",),
                   tuple(dict.fromkeys(rules)))
