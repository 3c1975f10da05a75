"""A grammar as data, to be given new names and actions and written out again."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

ERROR = "error"


@dataclass(frozen=True)
class Terminal:
    name: str  # An identifier, or a character in its quotes.
    alias: str = ""  # In its quotes.
    code: str = ""


@dataclass(frozen=True)
class Level:
    """One line of precedence, such as `%left '+' '-'`."""

    directive: str
    terminals: tuple[str, ...]


@dataclass(frozen=True)
class Action:
    code: str  # Without its braces.
    tag: str = ""  # The type of a mid-rule action, in its angle brackets.

    def __str__(self) -> str:
        return f"{self.tag}{{ {self.code} }}"


@dataclass(frozen=True)
class Rule:
    lhs: str
    rhs: tuple[str | Action, ...]  # Symbols and mid-rule actions.
    action: Action | None = None
    prec: str = ""
    dprec: str = ""
    merge: str = ""

    @property
    def symbols(self) -> list[str]:
        return [part for part in self.rhs if isinstance(part, str)]

    def renamed(self, new_name: Callable[[str], str]) -> "Rule":
        rhs = tuple(new_name(part) if isinstance(part, str) else part for part in self.rhs)
        return replace(self, lhs=new_name(self.lhs), rhs=rhs,
                       prec=self.prec and new_name(self.prec))

    def __str__(self) -> str:
        parts = [*self.rhs, self.prec and f"%prec {self.prec}",
                 self.dprec and f"%dprec {self.dprec}", self.merge and f"%merge <{self.merge}>",
                 self.action]
        return f"{self.lhs}: {' '.join(str(part) for part in parts if part)};"


@dataclass(frozen=True)
class Grammar:
    terminals: tuple[Terminal, ...]  # All but `error`.
    levels: tuple[Level, ...]
    starts: tuple[str, ...]
    rules: tuple[Rule, ...]

    @property
    def recovers(self) -> bool:
        return any(ERROR in rule.rhs for rule in self.rules)

    def renamed(self, names: dict[str, str]) -> "Grammar":
        def new_name(name: str) -> str:
            return names.get(name, name)

        return Grammar(
            tuple(replace(terminal, name=new_name(terminal.name)) for terminal in self.terminals),
            tuple(Level(level.directive, tuple(map(new_name, level.terminals)))
                  for level in self.levels),
            tuple(map(new_name, self.starts)),
            tuple(rule.renamed(new_name) for rule in self.rules))

    def with_plain_names(self) -> "Grammar":
        """Terminals are T1, T2 and so on, with no aliases or codes, and nonterminals n0, n1..."""
        terminals = {token.name: f"T{number}" for number, token in enumerate(self.terminals, 1)}
        nonterminals = {rule.lhs: f"n{number}" for number, rule in enumerate(self.rules)}
        return replace(self.renamed(terminals | nonterminals),
                       terminals=tuple(map(Terminal, terminals.values())))

    def first_sets(self) -> dict[str, set[str]]:
        """For each symbol, the terminals that can start it, and "" if it can be empty."""
        first = {name: {name} for name in [ERROR, *(token.name for token in self.terminals)]}
        first |= {rule.lhs: set() for rule in self.rules}
        size = -1
        while size != (size := sum(map(len, first.values()))):
            for rule in self.rules:
                first[rule.lhs] |= first_of(rule.symbols, first)
        return first

    def __str__(self) -> str:
        """The declarations and the rules, in Bison's notation."""
        return "\n".join([
            *(f"%token {token.name} {token.code} {token.alias}" for token in self.terminals),
            *(f"{level.directive} {' '.join(level.terminals)}" for level in self.levels),
            f"%start {' '.join(self.starts)}",
            "%%",
            *map(str, self.rules)])


def first_of(symbols: Iterable[str], first: dict[str, set[str]]) -> set[str]:
    found: set[str] = set()
    for symbol in symbols:
        found |= first[symbol] - {""}
        if "" not in first[symbol]:
            return found
    return found | {""}
