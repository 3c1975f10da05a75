"""Small seeded grammars in which every nonterminal is useful."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random

from devkit.grammar import ERROR, Action, Grammar, Level, Rule, Terminal


def random_grammars(seed: str, with_precedence: bool = False) -> Iterator[Grammar]:
    for number in count():
        yield _random_grammar(Random(f"{seed} {number}"), with_precedence)


def tangled_grammars(seed: str) -> Iterator[Grammar]:
    """With what makes generators differ on bad input: `error`, `%prec`, mid-rule actions, tokens
    that share a level or have none, and rules and tokens in any order."""
    for number in count():
        random = Random(f"{seed} {number}")
        yield _tangled(_random_grammar(random, with_precedence=False), random)


def _tangled(grammar: Grammar, random: Random) -> Grammar:
    tokens = [token.name for token in grammar.terminals]
    names = list(dict.fromkeys(rule.lhs for rule in grammar.rules))
    ranked = random.sample([*tokens, ERROR], random.randint(0, len(tokens) + 1))
    levels = []
    while ranked:
        size = random.randint(1, 2)
        levels.append(Level(random.choice(["%left", "%right", "%nonassoc"]), tuple(ranked[:size])))
        del ranked[:size]

    rules = list(grammar.rules)
    for _ in range(random.randint(0, 3)):
        rhs = [ERROR, *random.choices(tokens + names, k=random.randint(0, 2))]
        random.shuffle(rhs)
        rules.append(Rule(random.choice(names), tuple(rhs)))
    for _ in range(random.randint(0, 2)):
        name = random.choice(names)
        rules.append(Rule(name, (name, random.choice(tokens), name)))

    def decorated(rule: Rule) -> Rule:
        rhs = list(rule.rhs)
        if rhs and random.random() < 0.1:
            rhs.insert(random.randrange(len(rhs)), Action(""))
        return replace(rule, rhs=tuple(rhs),
                       prec=random.choice(tokens) if random.random() < 0.3 else "")

    return Grammar(tuple(random.sample(grammar.terminals, len(tokens))), tuple(levels),
                   grammar.starts, tuple(map(decorated, random.sample(rules, len(rules)))))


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
