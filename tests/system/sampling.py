"""The mark `one_in(N)`, with which a usual run takes a fixed share of a slow test's cases."""

from collections import Counter, defaultdict
from math import ceil
from random import Random


def values_of(case):
    return {(name, repr(value)) for name, value in case.callspec.params.items()}


def chosen(cases, share):
    """Of a matrix, such as languages by options, every row and every column keeps a case."""
    counts = Counter(value for case in cases for value in values_of(case))
    lines = {value for value, count in counts.items() if count > 1}
    rest, kept = Random(cases[0].originalname).sample(cases, len(cases)), []
    while lines or len(kept) < ceil(len(cases) / share):
        kept.append(max(rest, key=lambda case: len(values_of(case) & lines)))
        rest.remove(kept[-1])
        lines -= values_of(kept[-1])
    return kept


def left_out(items):
    by_test = defaultdict(list)
    for item in items:
        if mark := item.get_closest_marker("one_in"):
            by_test[item.function, mark.args[0]].append(item)
    return {case for (_, share), cases in by_test.items()
            for case in {*cases} - {*chosen(cases, share)}}
