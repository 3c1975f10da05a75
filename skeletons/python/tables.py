# Each state has a code, which is also the action "enter that state". Codes below ${slot_count} are slots:
# states that reduce by one rule without looking at a token. The action ${code_count} + s reduces by the
# rule of slot s.

_yy_NAMES: _yy_list[_yy_str] = [
${names}
]
@if mends || quotes_literals
# What a message calls each token.
_yy_WORDS: _yy_list[_yy_str] = [
${token_words}
]
@end
_yy_END, _yy_INVALID = 0, 2  # The terminals for the end of the input, and for an unknown kind.
_yy_TERMINALS: _yy_dict[_yy_object, _yy_int] = {
${terminals}
}
# For each state that looks at a token: where its row lies in _yy_ENTRIES, its default action, and
# in a large table where the pattern lies that the row lists its differences from.
_yy_ROWS: _yy_list[_yy_int] = [
${rows}
]
# Pairs of a terminal and an action. Rows overlap, so the terminal tells whose a pair is.
_yy_ENTRIES: _yy_list[_yy_int] = [
${entries}
]
# For each nonterminal: the one state that it leads to, or else where its gotos lie.
_yy_COLUMNS: _yy_list[_yy_int] = [
${columns}
]
_yy_GOTOS: _yy_list[_yy_int] = [
${gotos}
]
_yy_SLOT_SYMBOLS: _yy_list[_yy_int] = [
${slot_symbols}
]
_yy_SLOT_LENGTHS: _yy_list[_yy_int] = [
${slot_lengths}
]
_yy_SLOT_RULES: _yy_list[_yy_int] = [
${slot_rules}
]
# The tokens that close or separate phrases. A message has them first, and never leaves one out.
_yy_CLOSERS = {_yy_name for _yy_name, _yy_closes in _yy_zip(_yy_NAMES, [
${closers}
]) if _yy_closes}
@if openers
# For a state that a closing token leads to: how far down the stack its opener lies.
_yy_OPENER_DISTANCES: _yy_list[_yy_int] = [
${opener_distances}
]
@end
# What has a %label, with the widest first. For each: the tokens that it stands for, and a bit for
# each state where it can begin.
_yy_LABELS: _yy_list[_yy_str] = [
${label_texts}
]
_yy_LABEL_STARTS: _yy_list[_yy_int] = [
${label_starts}
]
_yy_LABEL_TOKENS: _yy_list[_yy_int] = [
${label_tokens}
]
_yy_LABEL_STATES: _yy_list[_yy_int] = [
${label_states}
]
# The actions found so far, by state and by the kind as the scanner gives it.
_yy_KNOWN_ROWS: _yy_list[_yy_dict[_yy_object, _yy_int]] = [{} for _ in _yy_range(${code_count})]


def _yy_action(state: _yy_int, terminal: _yy_int) -> _yy_int:
    if state < ${slot_count}:
        return ${code_count} + state
    row = ${patterns?3$:2} * (state - ${slot_count})
    for start in (_yy_ROWS[row],${patterns? _yy_ROWS[row + 2]}):
        if _yy_ENTRIES[2 * (start + terminal)] == terminal:
            return _yy_ENTRIES[2 * (start + terminal) + 1]
    return _yy_ROWS[row + 1]


def _yy_learn_action(state: _yy_int, token: _yy_Any) -> _yy_int:
    if not _yy_isinstance(token, _yy_tuple) or _yy_len(token) < 2:
        raise _yy_TypeError(f"a token is a tuple of its kind and its value, not {token!r}")
    action = _yy_action(state, _yy_TERMINALS.get(token[0], _yy_INVALID))
    if token[0] in _yy_TERMINALS:
        _yy_KNOWN_ROWS[state][token[0]] = action
    return action


def _yy_goto(state: _yy_int, slot: _yy_int) -> _yy_int:
    """Where a state leads on the left side of a slot's rule."""
    where = _yy_COLUMNS[_yy_SLOT_SYMBOLS[slot] - ${terminal_count}]
    return where if where < ${code_count} else _yy_GOTOS[where + state - 2 * ${code_count}]
