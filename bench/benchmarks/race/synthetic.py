"""Large random inputs, the same on every run, for json.y and expressions.y."""

from collections.abc import Iterator
from random import Random

SCALARS = ["STRING"] * 5 + ["NUMBER"] * 4 + ["TRUE", "FALSE", "NIL"]
OPERATORS = ["'+'"] * 3 + ["'*'"] * 3 + ["'-'"] * 2 + ["'/'", "'^'"]


def json_documents() -> Iterator[list[str]]:
    random = Random(1)

    def value(depth: int) -> list[str]:
        if depth == 0 or random.random() < 0.6:
            return [random.choice(SCALARS)]
        size = random.randint(0, 8)
        if random.random() < 0.4:
            return _list("'['", [value(depth - 1) for _ in range(size)], "']'")
        return _list("'{'", [["STRING", "':'", *value(depth - 1)] for _ in range(size)], "'}'")

    for _ in range(20):
        yield _list("'['", [value(5) for _ in range(1000)], "']'")


def programs() -> Iterator[list[str]]:
    random = Random(1)

    def expression(depth: int) -> list[str]:
        tokens = operand(depth)
        for _ in range(random.randint(0, 3)):
            tokens += [random.choice(OPERATORS), *operand(depth)]
        return tokens

    def operand(depth: int) -> list[str]:
        match random.randrange(10) if depth else None:
            case 0:
                return ["'-'", *operand(depth - 1)]
            case 1:
                arguments = [expression(depth - 1) for _ in range(random.randint(1, 3))]
                return ["NAME", *_list("'('", arguments, "')'")]
            case 2 | 3:
                return ["'('", *expression(depth - 1), "')'"]
        return [random.choice(["NAME", "NUMBER"])]

    for _ in range(20):
        yield [token for _ in range(2000) for token in ["NAME", "'='", *expression(4), "';'"]]


def _list(opening: str, items: list[list[str]], closing: str) -> list[str]:
    return [opening, *[token for item in items for token in ["','", *item]][1:], closing]
