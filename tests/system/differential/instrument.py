"""Puts logging actions into a grammar, in whatever language a driver writes them."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from devkit.grammar import ERROR, Action, Grammar, Rule


@dataclass(frozen=True)
class Site:
    """A place for an action, at the end of a rule or inside it."""

    label: str
    operands: list[int]  # The positions to its left.
    valueless: set[int]  # Those of them where `error` stands.
    code: str  # What the grammar itself does there.
    is_midrule: bool


def with_logging(grammar: Grammar, code_for: Callable[[Site], str], tag: str = "") -> Grammar:
    """`tag` is the type of the mid-rule actions."""
    def instrumented(number: int, rule: Rule) -> Rule:
        def action_after(length: int, own: Action | None) -> Action:
            operands = list(range(1, length + 1))
            valueless = {position for position in operands if rule.rhs[position - 1] == ERROR}
            site = Site(f"{rule.lhs}#{number}.{length}", operands, valueless,
                        own.code if own else "", length < len(rule.rhs))
            return Action(code_for(site), tag if site.is_midrule else "")

        rhs = tuple(action_after(length, part) if isinstance(part, Action) else part
                    for length, part in enumerate(rule.rhs))
        if keeps_default_action(number, rule):
            return rule
        return replace(rule, rhs=rhs, action=action_after(len(rhs), rule.action))

    return replace(grammar, rules=tuple(instrumented(*pair) for pair in enumerate(grammar.rules)))


def with_merges(grammar: Grammar) -> Grammar:
    """Rules that have no %dprec merge their parses by the function `merge`."""
    return replace(grammar, rules=tuple(rule if rule.dprec else replace(rule, merge="merge")
                                        for rule in grammar.rules))


def with_named_characters(grammar: Grammar) -> Grammar:
    """api.token.raw allows no character literals."""
    return grammar.renamed({terminal.name: f"CHARACTER_{number}"
                            for number, terminal in enumerate(grammar.terminals)
                            if terminal.name.startswith("'")})


def destructible(grammar: Grammar) -> list[str]:
    """What to give a destructor to."""
    if len(grammar.starts) == 1:
        return ["<>"]
    # Bison would also apply <> to the hidden token that selects a start, whose value is unset.
    return [*(terminal.name for terminal in grammar.terminals),
            *dict.fromkeys(rule.lhs for rule in grammar.rules)]


def keeps_default_action(number: int, rule: Rule) -> bool:
    """Some rules get no action, since a generator treats those apart."""
    is_plain = not rule.action and len(rule.symbols) == len(rule.rhs) > 0 and ERROR not in rule.rhs
    return is_plain and number % 3 == 1
