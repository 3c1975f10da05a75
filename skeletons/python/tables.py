# Each state has a code, which is also the action "enter that state". Codes below ${slot_count} are slots:
# states that reduce by one rule without looking at a token. The action ${code_count} + s reduces by the
# rule of slot s.

_NAMES: list[str] = [
${names}
]
_TERMINALS: dict[object, int] = {
${terminals}
}
# For each state that looks at a token: where its row lies in _ENTRIES, its default action, and in
# a large table where the pattern lies that the row lists its differences from.
_ROWS: list[int] = [
${rows}
]
# Pairs of a terminal and an action. Rows overlap, so the terminal tells whose a pair is.
_ENTRIES: list[int] = [
${entries}
]
# For each nonterminal: the one state that it leads to, or else where its gotos lie.
_COLUMNS: list[int] = [
${columns}
]
_GOTOS: list[int] = [
${gotos}
]
_SLOT_SYMBOLS: list[int] = [
${slot_symbols}
]
_SLOT_LENGTHS: list[int] = [
${slot_lengths}
]
_SLOT_RULES: list[int] = [
${slot_rules}
]
# The nonterminals that have a %label, with the widest first. For each: the tokens that can start
# it, and a bit for each state where it can begin.
_LABELS: list[str] = [
${label_texts}
]
_LABEL_STARTS: list[int] = [
${label_starts}
]
_LABEL_TOKENS: list[int] = [
${label_tokens}
]
_LABEL_STATES: list[int] = [
${label_states}
]
# The actions found so far, by state and by the kind as the scanner gives it.
_KNOWN_ROWS: list[dict[object, int]] = [{} for _ in range(${code_count})]


def _action(state: int, terminal: int) -> int:
    if state < ${slot_count}:
        return ${code_count} + state
    row = ${patterns?3}${!patterns?2} * (state - ${slot_count})
    for start in (_ROWS[row],${patterns? _ROWS[row + 2]}):
        if _ENTRIES[2 * (start + terminal)] == terminal:
            return _ENTRIES[2 * (start + terminal) + 1]
    return _ROWS[row + 1]


def _learn_action(state: int, token: _t.Any) -> int:
    if not isinstance(token, tuple) or len(token) < 2:
        raise TypeError(f"a token is a tuple of its kind and its value, not {token!r}")
    action = _action(state, _TERMINALS.get(token[0], 2))
    if token[0] in _TERMINALS:
        _KNOWN_ROWS[state][token[0]] = action
    return action


def _goto(state: int, slot: int) -> int:
    """Where a state leads on the left side of a slot's rule."""
    where = _COLUMNS[_SLOT_SYMBOLS[slot] - ${terminal_count}]
    return where if where < ${code_count} else _GOTOS[where + state - 2 * ${code_count}]
