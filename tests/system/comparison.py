"""Comparing long texts, on which pytest's own report of the difference takes minutes."""

from itertools import zip_longest

import pytest


def assert_same_lines(ours: str, bisons: str, what: str) -> None:
    __tracebackhide__ = True
    if ours == bisons:
        return
    pairs = list(zip_longest(ours.split("\n"), bisons.split("\n")))
    first = next(number for number, (our, their) in enumerate(pairs) if our != their)
    lines = [f"{what} differs at line {first + 1}:"]
    lines += [f"        {line}" for line, _ in pairs[max(0, first - 25):first]]
    for side, name in enumerate(("anoa: ", "Bison:")):
        lines += [f" {name} {pair[side]}" for pair in pairs[first:first + 5]
                  if pair[side] is not None]
    pytest.fail("\n".join(lines), pytrace=False)
