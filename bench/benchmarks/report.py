"""Markdown tables, and the targets that figures are held to."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

RELATIONS = {"at least": operator.ge, "over": operator.gt, "at most": operator.le}


def times(ratio: float | None) -> str:
    return "-" if ratio is None else f"{ratio:.2f}x"


def plain(number: float) -> str:
    return f"{number:,.3g}" if number < 1000 else f"{number:,.0f}"


def rate(per_second: float) -> str:
    return f"{per_second:,.0f}"


@dataclass(frozen=True)
class Target:
    what: str
    measured: float
    relation: Literal["at least", "over", "at most"]
    bound: float
    show: Callable[[float], str] = times

    @property
    def is_met(self) -> bool:
        return bool(RELATIONS[self.relation](self.measured, self.bound))


def lowest(what: str, ratios: dict[str, float], relation: Literal["at least", "over"],
           bound: float) -> list[Target]:
    """A target that each ratio must meet, told by the worst of them; none if there are none."""
    if not ratios:
        return []
    worst = min(ratios, key=ratios.__getitem__)
    return [Target(f"{what} (lowest: {worst})", ratios[worst], relation, bound)]


def highest(what: str, figures: dict[str, float], bound: float,
            show: Callable[[float], str] = times) -> list[Target]:
    """Likewise for figures that must stay at or under the bound."""
    if not figures:
        return []
    worst = max(figures, key=figures.__getitem__)
    return [Target(f"{what} (highest: {worst})", figures[worst], "at most", bound, show)]


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_heading(labels: list[str], figures: list[str]) -> None:
    print_row(*labels, *figures)
    print_row(*["---"] * len(labels), *["---:"] * len(figures))


def print_targets(targets: list[Target]) -> None:
    print()
    print_heading(["Target"], ["Wanted", "Measured", "Met"])
    for target in targets:
        print_row(target.what, f"{target.relation} {target.show(target.bound)}",
                  target.show(target.measured), "yes" if target.is_met else "**no**")
    print()


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.2f} ms"
