"""Reads the symbols and rules of a valid grammar file, with no help from the program under test."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from devkit.grammar import ERROR, Action, Grammar, Level, Rule, Terminal

COMMENT = r"/\*.*?\*/|//[^\n]*"
QUOTED = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
WORD = re.compile(
    rf"(?:\s+|{COMMENT}|%\{{.*?%\}}|<[^>]*>|\[\w+\])|({QUOTED}|%%|%?[\w.-]+|.)", re.DOTALL)
IN_CODE = re.compile(rf"{COMMENT}|{QUOTED}|[{{}}]", re.DOTALL)
PRECEDENCE = ("%left", "%right", "%nonassoc", "%precedence")


def read_grammar(path: Path) -> Grammar:
    return _Reader(path.read_text()).read()


def without_conflict_directives(text: str) -> str:
    """Drops %expect, which holds for one method only, and %glr-parser. The tables stay the same."""
    return re.sub(r'(?<!")%(glr-parser|expect(-rr)? +\d+)', "", text)


def _end_of_code(text: str, start: int) -> int:
    depth = 0
    for match in IN_CODE.finditer(text, start):
        depth += {"{": 1, "}": -1}.get(match[0], 0)
        if depth == 0:
            return match.end()
    raise ValueError(f"the brace at offset {start} is never closed")


def _words(text: str) -> Iterator[str]:
    """All before the epilogue but comments, prologues, types and names of references."""
    position = separators = 0
    while separators < 2 and (match := WORD.match(text, position)):
        position = _end_of_code(text, position) if match[1] == "{" else match.end()
        separators += match[1] == "%%"
        if match[1] and match[1] != "%%":
            yield text[match.start():position]


class _Reader:
    def __init__(self, text: str) -> None:
        self.words = deque(_words(text))
        self.terminals: dict[str, Terminal] = {}
        self.levels: list[Level] = []
        self.starts: list[str] = []
        self.rules: list[Rule] = []

    def read(self) -> Grammar:
        while self.words:
            at_rule = self._at_rule()
            word = self.words.popleft()
            if at_rule:
                self.words.popleft()
                self._read_alternative(word)
            elif word == "|":
                self._read_alternative(self.rules[-1].lhs)
            elif word != ";":
                self._declare(word, list(self._arguments()))
        return self._with_one_name_for_each_terminal()

    def _at_rule(self) -> bool:
        return len(self.words) > 1 and self.words[1] == ":"

    def _at_end_of_list(self) -> bool:
        return not self.words or self.words[0] in (";", "|") or self._at_rule()

    def _arguments(self) -> Iterator[str]:
        while not self._at_end_of_list() and not self.words[0].startswith("%"):
            yield self.words.popleft()

    def _declare(self, directive: str, arguments: list[str]) -> None:
        if directive == "%start":
            self.starts += arguments
        elif directive in PRECEDENCE:
            self.levels.append(Level(directive, tuple(arguments)))
        elif directive == "%token":
            for word in arguments:
                if not word.isdigit() and not word.startswith('"'):
                    last = self.terminals.setdefault(word, Terminal(word))
                else:
                    last = replace(last, code=word) if word.isdigit() else replace(last, alias=word)
                    self.terminals[last.name] = last

    def _read_alternative(self, lhs: str) -> None:
        rhs: list[str | Action] = []
        marks = {}
        while not self._at_end_of_list():
            word = self.words.popleft()
            if word.startswith("{"):
                rhs.append(Action(word[1:-1].strip()))
            elif not word.startswith("%"):
                rhs.append(word)
            elif word != "%empty":
                marks[word] = self.words.popleft()
        action = rhs[-1] if rhs and isinstance(rhs[-1], Action) else None
        self.rules.append(Rule(lhs, tuple(rhs[:-1] if action else rhs), action,
                               marks.get("%prec", ""), marks.get("%dprec", "")))

    def _with_one_name_for_each_terminal(self) -> Grammar:
        names = {token.alias: token.name for token in self.terminals.values() if token.alias}
        known = {"", ERROR, *names, *self.terminals, *(rule.lhs for rule in self.rules)}
        used = [*(name for level in self.levels for name in level.terminals),
                *(name for rule in self.rules for name in (*rule.symbols, rule.prec))]
        for word in dict.fromkeys(word for word in used if word not in known):
            if word.startswith('"'):
                names[word] = f"LITERAL_{len(names)}"
                self.terminals[word] = Terminal(names[word], alias=word)
            else:
                self.terminals[word] = Terminal(word)
        return Grammar(tuple(self.terminals.values()), tuple(self.levels),
                       tuple(self.starts or [self.rules[0].lhs]), tuple(self.rules)).renamed(names)
