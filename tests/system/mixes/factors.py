"""The options of each skeleton, and a few mixes that between them hold every pair."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import combinations
from random import Random

Mix = dict[str, str]  # An option that is off has the value "".
Choice = tuple[str, str]

SKELETONS = ["yacc.c", "glr.c", "lalr1.cc", "glr.cc", "glr2.cc"]
SWITCH = ["", "on"]

COMMON = {
    "values": ["", "%union", "union", "struct"],
    "locations": ["", "on", "own type", "own default"],
    "errors": ["simple", "verbose", "detailed", "exact", "custom"],
    "lac": ["none", "full", "on-error"],
    "prefix": ["", "api.prefix", "%name-prefix"],
    "method": ["lalr", "ielr", "canonical-lr"],
    "size": ["", "large"],
    **dict.fromkeys(["trace", "assert", "raw", "token prefix", "symbol prefix", "parameters",
                     "header", "yacc", "token table", "no lines", "labels", "translations",
                     "private names", "cleanup"], SWITCH),
}
OF_C = {"pure": ["", "true", "full"], "standard": ["c99", "c17", "c++98", "c++17"]}
OF_CXX = {"namespace": SWITCH, "standard": ["c++98", "c++11", "c++20"], "no exceptions": SWITCH}
OF_VARIANTS = {"values": [*COMMON["values"], "variant"], "constructors": SWITCH, "automove": SWITCH}
OF_GLR = {"settled by": ["", "%dprec", "%merge", "predicate"]}
FACTORS = {
    "yacc.c": COMMON | OF_C | {"interface": ["pull", "push", "both"], "starts": SWITCH},
    "glr.c": COMMON | OF_C | OF_GLR,
    "lalr1.cc": COMMON | OF_CXX | OF_VARIANTS,
    "glr.cc": COMMON | OF_CXX | OF_GLR,
    "glr2.cc": COMMON | OF_CXX | OF_VARIANTS | OF_GLR | {"standard": ["c++11", "c++20"]},
}


def is_allowed(mix: Mix) -> bool:
    """Whether the generator takes the mix. Of a part of a mix: whether it may."""
    def has(factor: str, *values: str) -> bool:
        return mix.get(factor) in (values or ["on"])

    has_no_variants = mix.get("values", "variant") != "variant"
    return not (has("token table") and has("errors", "detailed", "exact", "custom")
                or has("yacc") and has("values", "union")
                or has("starts") and has("interface", "push", "both")
                or has_no_variants and (has("constructors") or has("automove")))


def _pairs_in(mix: Mix) -> set[tuple[Choice, Choice]]:
    return set(combinations(sorted(mix.items()), 2))


def _gain(name: str, missing: set[tuple[Choice, Choice]], mix: Mix) -> int:
    """How many missing pairs the mix holds with its choice for one factor."""
    choice = (name, mix[name])
    return sum((min(choice, other), max(choice, other)) in missing for other in mix.items())


def _completions(start: Mix, factors: dict[str, list[str]], random: Random) -> Iterator[Mix]:
    for _ in range(200):
        mix = {name: random.choice(values) for name, values in factors.items()} | start
        if is_allowed(mix):
            yield mix


@cache
def mixes(skeleton: str, seed: int = 0) -> list[Mix]:
    """Greedy: each mix starts from a pair that is still missing, and is improved one option at a
    time."""
    factors, random = FACTORS[skeleton], Random(f"{skeleton} {seed}")
    choices = sorted((name, value) for name, values in factors.items() for value in values)
    missing = {(first, second) for first, second in combinations(choices, 2)
               if first[0] != second[0] and is_allowed(dict([first, second]))}
    chosen = []
    while missing:
        start = dict(min(missing))
        mix = next(_completions(start, factors, random))
        for name in 2 * [name for name in factors if name not in start]:
            variations = (mix | {name: value} for value in factors[name])
            mix = max(filter(is_allowed, variations), key=partial(_gain, name, missing))
        missing -= _pairs_in(mix)
        chosen.append(mix | {"skeleton": skeleton})
    return chosen
