class Parser:
    """Parses one input, whose tokens are pushed one at a time.

    `on_error` is called with each syntax error. Without it, the first error is raised even if the
    parser recovers. With `tree`, a rule that has no action gives a `Tree`. Actions see this object
    as `yyparser`, and so can reach `context`.
    """

    def __init__(self, *, on_error: _t.Callable[[ParseError], object] | None = None,
                 tree: bool = ${builds_tree}, context: _t.Any = None) -> None:
        self.context = context
        self.errors: list[ParseError] = []
        self._on_error = on_error
        self._builds_tree = tree
        self._stack: _Stack = (${start_code}, None, None)
        self._shifted: _Stack = self._stack  # As it was before any reduction on the next token.
        self._values: list[_t.Any] = [None]
@if locations
        self._places = [Location(1, 1, 1, 1)]
@end
        self._quiet = 0  # The shifts to go until errors are reported again.
        self._clears = False
        self._is_running = False
        self._is_accepted = False

    def push(self, kind: int | str | _Input, value: _t.Any = None,
             location: Location | None = None) -> None:
        """Takes a token, whole or in parts, and runs the actions that it decides."""
        if self._is_accepted:
            raise ValueError("the input has ended")
        self._run(iter([kind if isinstance(kind, tuple) else (kind, value, location)]))

    def finish(self) -> _t.Any:
        """Ends the input, and returns the value of the start symbol."""
        if not self._is_accepted:
            last = self._shifted[2]
            place = last[2] if last and len(last) > 2 else None
            self._run(_itertools.repeat(Token(0, None, _end_of(place))))
        if self.errors and self._on_error is None:
            raise self._failure()
        return self._values[1]

    def expected(self) -> list[str]:
        """The names of exactly the tokens that could come next."""
        return [_NAMES[terminal] for terminal in _expected(self._shifted)]

    def errok(self) -> None:
        """Ends recovery, so that the next error is reported."""
        self._quiet = 0

    def clearin(self) -> None:
        """Discards the token that is read and not yet shifted, once the action ends."""
        self._clears = True

    def _run(self, tokens: _t.Iterator[_Input]) -> None:
        if self._is_running:
            raise ValueError("the parser has failed, or is at work")
        self._is_running = True
        stack: _Stack = self._stack
        shifted, values, builds_tree = self._shifted, self._values, self._builds_tree
@if locations
        places = self._places
@end
        rows, reductions = _KNOWN_ROWS, _REDUCTIONS
        token: _t.Any = None
        state = stack[0]
        while True:
            if state >= ${slot_count}:
                if token is None:
                    for token in tokens:
                        break
                    else:
                        break
                try:
                    state = rows[state][token[0]]
                except KeyError:
                    state = _learn_action(state, token)
                if state < ${code_count}:
                    shifted = stack = (state, stack, token)
                    values.append(token[1])
@if locations
                    places.append(len(token) > 2 and token[2] or _end_of(places[-1]))
@end
                    token = None
                    if self._quiet:
                        self._quiet -= 1
                    continue
                state -= ${code_count}

            action, length, gotos = reductions[state]
@if locations
            if length == 1:
                places.append(places[-1])
            elif length > 1:
                places.append(tuple.__new__(Location, places[-length][:2] + places[-1][2:]))
            elif length == 0:
                places.append(_end_of(places[-1]))
@end
            if action is not None:
                try:
                    value = action(values, self${locations?, places})
                except Recover:
@if locations
                    del places[-length - 1:]
@end
                    for _ in range(length):
                        stack = stack[1]
                        values.pop()
                    shifted = stack = self._recover(stack, shifted, token)
                    state = stack[0]
                    continue
@if clears
                if self._clears:
                    self._clears, token = False, None
@end
            elif length < 0:
                if state >= ${first_accepting_slot}:
                    self._is_accepted = True
                    break
                failing, token = token, self._after_error(shifted, token)
                shifted = stack = self._recover(stack, shifted, failing)
                state = stack[0]
                continue
            elif builds_tree:
                value = _tree_of(state, stack, values)
            else:
                value = values[-length] if length else None

@if locations
            del places[-length - 1:-1]
@end
            if length == 1:
                values[-1] = value
                stack = stack[1]
            elif length:
                values[-length:] = (value,)
                stack = stack[1][1]
                while length > 2:
                    stack = stack[1]
                    length -= 1
            else:
                values.append(value)
            try:
                state = gotos[stack[0]]
            except KeyError:
                gotos[stack[0]] = state = _goto(stack[0], state)
            stack = (state, stack, None)
        self._stack, self._shifted, self._is_running = stack, shifted, False

    def _after_error(self, shifted: _Stack, token: _t.Any) -> _t.Any:
        """Reports the error unless recovery is under way, and returns the token to go on with."""
        if self._quiet == 0:
            self.errors.append(_error_at(shifted, token))
            if self._on_error is not None:
                self._on_error(self.errors[-1])
        if self._quiet < 3:
            return token
        if token is None or _TERMINALS.get(token[0]) == 0:
            raise self._failure(shifted, token)
        return None

    def _recover(self, stack: _Stack, shifted: _Stack, token: _t.Any) -> _Stack:
        """Pops until a state can shift the token error, and shifts it."""
        self._quiet = 3
@if locations
        first = last = token and len(token) > 2 and token[2] or _end_of(self._places[-1])
@end
        while _action(stack[0], 1) >= ${code_count}:
            if stack[1] is None:
                raise self._failure(shifted, token)
            stack = stack[1]
            self._values.pop()
@if locations
            first = self._places.pop()
@end
        self._values.append(self.errors[-1] if self.errors else None)
@if locations
        self._places.append(Location(first[0], first[1], last[2], last[3]))
@end
        return (_action(stack[0], 1), stack, None)

    def _failure(self, shifted: _Stack | None = None, token: _t.Any = None) -> ParseError:
        first = self.errors[0] if self.errors else _error_at(shifted or self._shifted, token)
        first.others = self.errors[1:]
        return first


def _end_of(place: _t.Any) -> _t.Any:
    return place and Location(place[2], place[3], place[2], place[3])


def _tree_of(slot: int, stack: _Stack, values: list[_t.Any]) -> Tree:
    children = values[len(values) - _SLOT_LENGTHS[slot]:]
    for at in reversed(range(len(children))):
        if stack[2] is not None:
            children[at] = Token(*stack[2])
        stack = stack[1]
    return Tree(_NAMES[_SLOT_SYMBOLS[slot]], children)


def _would_shift(stack: _Stack, terminal: int, label: int | None = None) -> bool:
    """Whether a stack would shift a token in the end, on the way through a state where the
    nonterminal of the label begins. No action runs."""
    passed = label is None
    height = steps = 0
    # Only a parser that reduces without end needs more room or more steps.
    while height <= ${trial_depth} and steps < 30000 + ${slot_count}:
        state = stack[0]
        if label is not None and _LABEL_STATES[label * ${label_stride} + state // 8] >> state % 8 & 1:
            passed = True
        slot = _action(state, terminal) - ${code_count}
        if slot < ${first_reducing_slot}:
            return slot < 0 and passed
        for _ in range(_SLOT_LENGTHS[slot]):
            stack = stack[1]
        height -= _SLOT_LENGTHS[slot]
        height, steps = (height + 1, steps + 1) if height >= 0 else (1, 0)
        stack = (_goto(stack[0], slot), stack, None)
    return False


def _expected(stack: _Stack) -> list[int]:
    return [terminal for terminal in (0, *range(3, ${terminal_count})) if _would_shift(stack, terminal)]


def _error_at(stack: _Stack, token: _t.Any) -> ParseError:
    expected = _expected(stack)
    phrases = []
    named: set[int] = set()
    for label, text in enumerate(_LABELS):
        starters = _LABEL_TOKENS[_LABEL_STARTS[label]:_LABEL_STARTS[label + 1]]
        if not named.issuperset(starters) and all(_would_shift(stack, t, label) for t in starters):
            phrases.append(text)
            named.update(starters)
    phrases += [_NAMES[terminal] for terminal in expected if terminal not in named]
    return ParseError(Token(*token or (0,)), [_NAMES[terminal] for terminal in expected], phrases)
