def _yy_would_shift(stack: _yy_Stack, terminal: _yy_int, outcomes: _yy_Outcomes,
                    label: _yy_int | None = None) -> _yy_bool:
    """Whether a stack would shift a token in the end, on the way through a state where the
    nonterminal of the label begins. No action runs.

    A trial may unwind a whole right-recursive list, so a long one leaves its outcome along the way
    for the next.
    """
    marks = []
    shifts = False
    height = steps = descents = 0
    # Only a parser that reduces without end needs more room or more steps.
    while height <= ${trial_depth} and steps < ${trial_steps} + ${slot_count}:
        state = stack[0]
        if label is not None and (
                _yy_LABEL_STATES[label * ${label_stride} + state // 8] >> state % 8 & 1):
            label = None
        slot = _yy_action(state, terminal) - ${code_count}
        if slot < ${first_reducing_slot}:
            shifts = slot < 0 and label is None
            break
        for _ in _yy_range(_yy_SLOT_LENGTHS[slot]):
            stack = stack[1]
        height -= _yy_SLOT_LENGTHS[slot]
        state = _yy_goto(stack[0], slot)
        if height < 0:
            height, steps, descents = 0, 0, descents + 1
            key = (_yy_id(stack), state, terminal, label)
            if key in outcomes and outcomes[key][0] is stack:
                shifts = outcomes[key][1]
                break
            if descents % 16 == 0:
                marks.append((key, stack))
        stack, height, steps = (state, stack, None), height + 1, steps + 1
    for key, stack in marks:
        outcomes[key] = (stack, shifts)
    return shifts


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
