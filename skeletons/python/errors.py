def _yy_step(stack: _yy_Stack, height: _yy_int, terminal: _yy_int,
             outcomes: _yy_Outcomes | None = None, label: _yy_int | None = None) -> _yy_Stepped:
    """Makes the reductions that a token calls for, but runs no action. With the terminal -1 it stops
    at a state that needs a token, and gives that as the action. With a label, it fails unless it
    passes through a state where the label can begin.

    A trial may unwind a whole right-recursive list, so a long one leaves its outcome along the way
    for the next.
    """
    marks = []
    outcome = None
    steps = descents = 0
    # Only a parser that reduces without end needs more room or more steps.
    full, last = height + ${trial_depth}, ${trial_steps} + ${slot_count}
    while height <= full and steps < last:
        state = stack[0]
        steps += 1
        if label is not None and (
                _yy_LABEL_STATES[label * ${label_stride} + state // 8] >> state % 8 & 1):
            label = None
        action = state if terminal < 0 and state >= ${slot_count} else _yy_action(state, terminal)
        slot = action - ${code_count}
        if slot < ${first_reducing_slot}:
            outcome = (stack, height, action, steps) if label is None else None
            break
        for _ in _yy_range(_yy_SLOT_LENGTHS[slot]):
            stack = stack[1]
        height -= _yy_SLOT_LENGTHS[slot]
        state = _yy_goto(stack[0], slot)
        if height < 0:
            height, last, descents = 0, steps + ${trial_steps} + ${slot_count}, descents + 1
            if outcomes is not None:
                key = (_yy_id(stack), state, terminal, label)
                if key in outcomes and outcomes[key][0] is stack:
                    outcome = outcomes[key][1]
                    break
                if descents % 16 == 0:
                    marks.append((key, stack))
        stack, height = (state, stack, None), height + 1
    outcome = outcome or (stack, height, ${code_count}, steps)
    if outcomes is not None:
        outcomes.update((key, (below, outcome)) for key, below in marks)
    return outcome


def _yy_would_shift(stack: _yy_Stack, terminal: _yy_int, outcomes: _yy_Outcomes,
                    label: _yy_int | None = None) -> _yy_bool:
    return _yy_step(stack, 0, terminal, outcomes, label)[2] < ${code_count}


@if openers
def _yy_opening(stack: _yy_Stack, outcomes: _yy_Outcomes) -> _yy_tuple[_yy_str, _yy_Any] | None:
    """The name of an expected closing token, and the innermost token that such a one closes."""
    closers: _yy_dict[_yy_int, _yy_str] = {}
    for terminal in _yy_range(${terminal_count}):
        opener, _, state, _ = _yy_step(stack, 0, terminal, outcomes)
        if state < ${code_count} and _yy_OPENER_DISTANCES[state]:
            for _ in _yy_range(_yy_OPENER_DISTANCES[state] - 1):
                opener = opener[1]
            if opener[2] is not None:
                closers.setdefault(_yy_id(opener), _yy_${spoken}[terminal])
    while closers and _yy_id(stack) not in closers:
        stack = stack[1]
    return (closers[_yy_id(stack)], stack[2]) if closers else None


@end
def _yy_without_article(name: _yy_str) -> _yy_str:
    article, blank, noun = name.partition(" ")
    return noun if blank and article in ("a", "an") else name


def _yy_expected(stack: _yy_Stack, outcomes: _yy_Outcomes) -> _yy_list[_yy_int]:
    return [terminal for terminal in (0, *_yy_range(3, ${terminal_count}))
            if _yy_would_shift(stack, terminal, outcomes)]


def _yy_error_at(stack: _yy_Stack, token: _yy_Any, outcomes: _yy_Outcomes) -> ParseError:
    expected = _yy_expected(stack, outcomes)
    phrases = []
    named: _yy_set[_yy_int] = _yy_set()
    for label, text in _yy_enumerate(_yy_LABELS):
        starters = _yy_LABEL_TOKENS[_yy_LABEL_STARTS[label]:_yy_LABEL_STARTS[label + 1]]
        if not named.issuperset(starters) and _yy_all(
                _yy_would_shift(stack, terminal, outcomes, label) for terminal in starters):
            phrases.append(text)
            named.update(starters)
    phrases += [_yy_NAMES[terminal] for terminal in expected if terminal not in named]
    names = [_yy_NAMES[terminal] for terminal in expected]
    return _yy_ParseError(${token_of}token or (0,)), names, phrases)


@if examples
def _yy_example(state: _yy_int, terminal: _yy_int | None) -> _yy_str:
    """The message that %error gives to an error in that state on that token, if any."""
  @for examples
    if state == ${example.state} and terminal in (${example.terminal}, None):
        return ${example.message}
  @end
    return ""


@end
def _yy_rejection(slot: _yy_int, token: _yy_Any) -> ParseError:
    error = _yy_ParseError(${token_of}token or (0,)), [], [])
    error.rejected = _yy_NAMES[_yy_SLOT_SYMBOLS[slot]]
    return error
