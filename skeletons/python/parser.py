@# The first half of a location's numbers is its start.
@set placed ${scanner?self._placed(}
@set half ${scanner?1$:2}
@set token_of ${scanner?_yy_token_of($:_yy_Token(*}
class Parser:
    """Parses one input, whose tokens are pushed one at a time.

    `on_error` is called with each syntax error. Without it, the first error is raised even if the
    parser recovers. With `tree`, a rule that has no action gives a `Tree`. Actions see this object
    as `yyparser`, and so can reach `context`.
    """

    def __init__(self, *, on_error: _yy_typing.Callable[[ParseError], _yy_object] | None = None,
                 tree: _yy_bool = ${builds_tree}, context: _yy_Any = None) -> None:
        self.context = context
@if scanner
        self.input = _yy_Input(b"")
@end
        self.errors: _yy_list[ParseError] = []
        self._on_error = on_error
        self._builds_tree = tree
        self._stack: _yy_Stack = (${start_code}, None, None)
        self._shifted: _yy_Stack = self._stack  # As it was before any reduction on the next token.
        self._values: _yy_list[_yy_Any] = [None]
@if locations
        self._places = [_yy_Location(${scanner?0, 0$:1, 1, 1, 1})]
@end
        self._quiet = 0  # The shifts to go until errors are reported again.
        self._clears = False
        # What started the latest recovery. An error that is not reported is made only if needed.
        self._cause: ParseError | _yy_tuple[_yy_Stack, _yy_Any] = (self._stack, None)
        self._outcomes: _yy_Outcomes = {}
        self._is_running = False
        self._is_accepted = False
@if mends
        self._is_stuck = False  # A tree then takes the rest of the input as errors.
@end
@if repair
        self._mender = _yy_Mender(self, _yy_INSERTABLE)
@end

    def push(self, kind: _yy_int | _yy_str | _yy_GivenToken, value: _yy_Any = None,
             location: Location | None = None) -> None:
        """Takes a token, whole or in parts, and runs the actions that it decides."""
        if self._is_accepted:
            raise _yy_ValueError("the input has ended")
        self._run(_yy_iter([kind if _yy_isinstance(kind, _yy_tuple) else (kind, value, location)]))

    def finish(self) -> _yy_Any:
        """Ends the input, and returns the value of the start symbol."""
        if not self._is_accepted:
            last = ${repair?self._mender.queue[-1][2] if self._mender.queue else }self._shifted[2]
            place = last[2] if last and _yy_len(last) > 2 else None
            self._run(_yy_itertools.repeat(_yy_Token(0, None, _yy_end_of(place))))
        if self.errors and self._on_error is None:
            raise self._failure()
        return self._values[1]

    def expected(self) -> _yy_list[_yy_str]:
        """The names of exactly the tokens that could come next."""
        return [_yy_NAMES[terminal] for terminal in _yy_expected(self._shifted, self._outcomes)]

@if scanner.asks
    def can_take(self, kind: _yy_int | _yy_str) -> _yy_bool:
        """Whether the parser, which is asking for a token, would shift one of that kind."""
  @if mends
        if self._is_reading_ahead():
            return True
  @end
        return _yy_would_shift(self._stack, _yy_TERMINALS.get(kind, _yy_INVALID), self._outcomes)

  @if mends
    def _is_reading_ahead(self) -> _yy_bool:
        return self._is_stuck${repair? or self._mender.is_busy}

  @end
@end
    def errok(self) -> None:
        """Ends recovery, so that the next error is reported."""
        self._quiet = 0

    def clearin(self) -> None:
        """Discards the token that is read and not yet shifted, once the action ends."""
        self._clears = True

    def _run(self, tokens: _yy_typing.Iterator[_yy_GivenToken]) -> None:
        if self._is_running:
            raise _yy_ValueError("the parser has failed, or is at work")
        self._is_running, self._clears = True, False
        stack: _yy_Stack = self._stack
        shifted, values, builds_tree = self._shifted, self._values, self._builds_tree
@if locations
        places = self._places
@end
        rows, reductions = _yy_KNOWN_ROWS, _yy_REDUCTIONS
        token: _yy_Any = None
        state = stack[0]
@if repair
        tokens = self._mender.mended(tokens)
@end
        while True:
            if state >= ${slot_count}:
                if token is None:
@if scanner.asks || repair
                    self._stack = stack
@end
                    for token in tokens:
                        break
                    else:
                        break
                try:
                    state = rows[state][token[0]]
                except _yy_KeyError:
                    state = _yy_learn_action(state, token)
                if state < ${code_count}:
                    shifted = stack = (state, stack, token)
                    values.append(token[1])
@if locations
                    places.append(_yy_len(token) > 2 and token[2] or _yy_end_of(places[-1]))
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
                places.append(_yy_tuple.__new__(_yy_Location, places[-length][:${half}] + places[-1][${half}:]))
            elif length == 0:
                places.append(_yy_end_of(places[-1]))
@end
            if action is not None:
                try:
                    value = action(values, self${locations?, places})
                except _yy_Recover:
                    self._cause = ${placed}_yy_rejection(state, token or shifted[2])${scanner?)}
@if locations
                    self._cause.location = places[-1]
                    del places[-length - 1:]
@end
                    for _ in _yy_range(length):
                        stack = stack[1]
                        values.pop()
                    shifted = stack = self._recover(stack, token)
                    if self._clears:
                        self._clears, token = False, None
                    state = stack[0]
                    continue
                if self._clears:
                    self._clears, token = False, None
            elif length < 0:
                if state >= ${first_accepting_slot}:
                    self._is_accepted = True
                    break
                failing, token = token, self._after_error(shifted, token${examples?, stack[0]})
                shifted = stack = self._recover(stack, failing)
                state = stack[0]
                continue
            elif builds_tree:
                value = _yy_tree_of(state, stack, values)
            else:
                value = values[-length] if length else None

@if locations
            del places[-length - 1:-1]
@end
            if length == 1:
                values[-1] = value
                stack = stack[1]
            elif length:
                values.pop()
                stack = stack[1][1]
                while length > 2:
                    values.pop()
                    stack = stack[1]
                    length -= 1
                values[-1] = value
            else:
                values.append(value)
            try:
                state = gotos[stack[0]]
            except _yy_KeyError:
                gotos[stack[0]] = state = _yy_goto(stack[0], state)
            stack = (state, stack, None)
        self._stack, self._shifted, self._is_running = stack, shifted, False

    def _after_error(self, shifted: _yy_Stack, token: _yy_Any${examples?, state: _yy_int}) -> _yy_Any:
        """Reports the error unless recovery is under way, and returns the token to go on with."""
        if self._quiet == 0:
            error = _yy_error_at(shifted, token, self._outcomes)
@if openers
            if opening := _yy_opening(shifted, self._outcomes):
                place = ${token_of}opening[1]).location
                error._opening = "; %s is needed to close %s at line %d" % (
                    opening[0], _yy_${spoken}[_yy_TERMINALS[opening[1][0]]],
                    ${scanner?self.input.locate(place[0]).line$:place[0]} if place else 1)
@end
@if examples
            terminal = token and _yy_TERMINALS.get(token[0], _yy_INVALID)
            error._message = _yy_example(state, terminal)
@end
            self._report(error)
        elif self._quiet < 3:
            self._cause = (shifted, token)
        if self._quiet < 3 and not self._clears:
            return token
        if self._quiet == 3 and (token is None or _yy_TERMINALS.get(token[0]) == _yy_END):
            raise self._failure()
        self._clears = False
        return None

    def _report(self, error: ParseError) -> None:
        self._cause = ${placed}error${scanner?)}
        self.errors.append(error)
        if self._on_error is not None:
            self._on_error(error)
@if repair

    def _insert(self, terminal: _yy_int, before: _yy_Any) -> _yy_Any:
        """An inserted token is empty, and lies where the next one starts."""
        place = _yy_len(before) > 2 and before[2] and _yy_Location(*before[2][:${half}] * 2) or None
        value = _yy_INSERTED.get(terminal)
        if _yy_isinstance(value, _yy_types.FunctionType):
            value = value(self, place)
        return _yy_CODES[terminal], value, place

    def _text_of(self, token: _yy_Any) -> _yy_Any:
        return ${scanner?self.input.text[token[2][0]:token[2][1]]${scanner.utf8?.decode()}$:token[1]}

    def _drop(self, token: _yy_Any) -> None:
        """A token that a repair deletes needs no more."""

    def _give_up(self) -> _yy_Any:
        raise self._failure()
@end

    def _recover(self, stack: _yy_Stack, token: _yy_Any) -> _yy_Stack:
        """Pops until a state can shift the token error, and shifts it."""
        self._quiet = 3
@if locations
        first = last = token and _yy_len(token) > 2 and token[2] or _yy_end_of(self._places[-1])
@end
        while _yy_action(stack[0], 1) >= ${code_count}:
            if stack[1] is None:
                raise self._failure()
            stack = stack[1]
            self._values.pop()
@if locations
            first = self._places.pop()
@end
        self._values.append(self.errors[-1] if self.errors else None)
@if locations
        self._places.append(_yy_Location(*first[:${half}], *last[${half}:]))
@end
        return (_yy_action(stack[0], 1), stack, None)

    def _failure(self) -> ParseError:
        """The error that ends the parse, or else the first of those that nobody was told of."""
        if self.errors and self._on_error is None:
            self.errors[0].others = self.errors[1:]
            return self.errors[0]
        if _yy_isinstance(self._cause, _yy_tuple):
            return ${placed}_yy_error_at(*self._cause, self._outcomes)${scanner?)}
        return self._cause
@if scanner

    def _placed(self, error: ParseError) -> ParseError:
        error.position = self.input.locate(error.location[0] if error.location else 0)
        return error
@end


def _yy_end_of(place: _yy_Any) -> _yy_Any:
    return place and _yy_tuple.__new__(_yy_Location, place[${half}:] * 2)
@if has_locals && locations


def _yy_place_of(places: _yy_list[_yy_Any], first: _yy_int, last: _yy_int) -> _yy_Any:
    if last < first:
        return _yy_end_of(places[last])
    return _yy_Location(*places[first][:${half}], *places[last][${half}:])
@end


def _yy_tree_of(slot: _yy_int, stack: _yy_Stack, values: _yy_list[_yy_Any]) -> Tree:
    children = values[_yy_len(values) - _yy_SLOT_LENGTHS[slot]:]
    for at in _yy_reversed(_yy_range(_yy_len(children))):
        if stack[2] is not None:
            children[at] = ${token_of}stack[2])
        stack = stack[1]
    return _yy_Tree(_yy_NAMES[_yy_SLOT_SYMBOLS[slot]], children)
