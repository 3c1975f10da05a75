@# The search for a repair, and the mender. run/repair.cpp and run/mending.cpp define them.
def _yy_repair_message(found: _yy_int, edits: _yy_list[_yy_Reached]) -> _yy_str:
    """With no edits, it names only the token that was found."""
    if not edits:
        return "syntax error, unexpected " + _yy_without_article(_yy_WORDS[found])
    message, joint, before, is_ignoring = "syntax error", ", ", "keep", False
    for edit, after in _yy_zip(edits, [*(edit.action for edit in edits[1:]), "keep"]):
        action, name = edit.action, _yy_WORDS[edit.terminal]
        if before == "keep" and action != "keep":
            is_ignoring = action == "delete"
            message += joint + (
                "unexpected " + _yy_without_article(name) if is_ignoring else "expected " + name)
        elif before == "insert" and action != "insert":
            message += (" before " if action == "keep" else " instead of ") + name
        elif action != "keep":
            message += " " + name
        if is_ignoring and action == "delete" and after == "keep":
            message += " ignored"
        joint, before = ", then ", action
    return message


class _yy_Reached(_yy_typing.NamedTuple):
    """A stack and a position, and the last edit on the way to them."""

    stack: _yy_Stack
    height: _yy_int
    position: _yy_int
    action: _yy_str
    terminal: _yy_int
    parent: _yy_int


class _yy_Search:
    """Finds a cheapest repair by CPCT+ (Diekmann and Tratt, "Don't Panic! Better, Fewer, Syntax
    Errors for LR Parsers", 2020). A token of the window is its terminal and its soft keyword."""

    def __init__(self, window: _yy_list[_yy_Any], last_step: _yy_int) -> None:
        self.window, self.last_step = window, last_step
        self.steps = self.best = self.farthest = 0
        self.reached: _yy_list[_yy_Reached] = []  # In the order of their cost.
        self.seen: _yy_set[_yy_object] = _yy_set()

    def shift(self, stack: _yy_Stack, height: _yy_int, terminal: _yy_int) -> _yy_Any:
        """Also makes the reductions that need no further token. Gives a stack and its height."""
        stack, height, action, steps = _yy_step(stack, height, terminal)
        self.steps += steps
        if action >= ${code_count}:
            return None
        if terminal == _yy_END:
            return (action, stack, None), height + 1
        stack, height, action, steps = _yy_step((action, stack, None), height + 1, -1)
        self.steps += steps
        return (stack, height) if action < ${code_count} else None

    def shift_next(self, stack: _yy_Stack, height: _yy_int, position: _yy_int) -> _yy_Any:
        terminal, keyword = self.window[position][:2]
        if keyword:
            _, _, action, steps = _yy_step(stack, height, keyword)
            self.steps += steps
            terminal = keyword if action < ${code_count} else terminal
        shifted = terminal != 1 and self.shift(stack, height, terminal)
        return shifted and (*shifted, terminal)

    def reach(self, new: _yy_Reached, shifts: _yy_int) -> _yy_bool:
        """Records a configuration, unless it was reached before."""
        stack, above = new.stack, []
        for _ in _yy_range(new.height):
            above.append(stack[0])
            stack = stack[1]
        key = (_yy_id(stack), new.position, shifts, new.action == "delete", *above)
        if key in self.seen:
            return False
        self.seen.add(key)
        self.reached.append(new)
        return True

    def is_over(self) -> _yy_bool:
        return self.steps >= self.last_step or self.farthest == _yy_len(self.window)

    def try_edit(self, parent: _yy_int, action: _yy_str, terminal: _yy_int) -> None:
        """Makes one edit, and then shifts as long as that goes. Of the cheapest repairs, the best
        is the first with which the parser gets farthest."""
        if terminal == _yy_END or self.is_over():
            return
        stack, height, position = self.reached[parent][:3]
        if action == "delete":
            position += 1
            self.steps += 1
        elif shifted := self.shift(stack, height, terminal):
            stack, height = shifted
        else:
            return
        for shifts in _yy_range(${repair.shifts} + 1):
            if not self.reach(_yy_Reached(stack, height, position, action, terminal, parent), shifts):
                return
            parent = _yy_len(self.reached) - 1
            if shifts == ${repair.shifts} or position == _yy_len(self.window):
                break
            if not (shifted := self.shift_next(stack, height, position)):
                return
            (stack, height, terminal), position, action = shifted, position + 1, "keep"
        while position < _yy_len(self.window) and (
                shifted := self.shift_next(stack, height, position)):
            stack, height, position = shifted[0], shifted[1], position + 1
        if position > self.farthest:
            self.farthest, self.best = position, parent

    def run(self, stack: _yy_Stack, previous: _yy_int,
            insertable: _yy_list[_yy_int]) -> _yy_list[_yy_Reached]:
        reached = self.reached
        reached.append(_yy_Reached(stack, 0, 0, "keep", 0, 0))
        # A token that is there twice, or is no token at all, is most likely the mistake.
        deletes_first = self.window[0][0] in (previous, _yy_INVALID)
        end = 0
        for _ in _yy_range(${repair.highest_cost}):
            first, end = end, _yy_len(reached)
            for at in _yy_range(first, first if self.best else end):
                if self.is_over():
                    break
                own = self.window[reached[at].position][0]
                if deletes_first:
                    self.try_edit(at, "delete", own)
                # An insertion after a deletion is the same as one before it.
                for terminal in () if reached[at].action == "delete" else insertable:
                    self.try_edit(at, "insert", terminal)
                if not deletes_first:
                    self.try_edit(at, "delete", own)
        edits: _yy_list[_yy_Reached] = []
        edit = reached[self.best]
        while edit is not reached[0]:
            if edits or edit.action != "keep" or reached[edit.parent].action == "insert":
                edits.append(edit)
            edit = reached[edit.parent]
        return edits[::-1]


class _yy_Mender:
    """Stands between the scanner and the parser, and hands on only tokens that it can shift."""

    def __init__(self, parser: Parser, insertable: _yy_list[_yy_int]) -> None:
        self.parser, self.insertable = parser, insertable
        self.queue: _yy_list[_yy_Any] = []  # Each is a terminal, a soft keyword, and the token.
        self.plan: _yy_list[_yy_Reached] = []
        self.is_busy = self.has_ended = self.is_gathering = False
        self.previous = self.skipping_at = -1
        self.taken = self.dropped = self.quiet_until = 0
        self.spent = self.last_failure = 0  # Of the reserve of steps.

    def mended(self, tokens: _yy_typing.Iterator[_yy_Any]) -> _yy_typing.Iterator[_yy_Any]:
        parser, rows = self.parser, _yy_KNOWN_ROWS
        for token in tokens:
            stack = parser._stack
            try:
                action = rows[stack[0]][token[0]]
            except (_yy_KeyError, _yy_TypeError):
                action = _yy_learn_action(stack[0], token)
            terminal = _yy_TERMINALS.get(token[0], _yy_INVALID)
            if not self.is_busy and terminal and (
                    action < ${code_count} or _yy_step(stack, 0, terminal)[2] < ${code_count}):
                self.taken += 1
                self.previous = terminal
                yield token
                continue
            self.queue.append((terminal, token[3] if _yy_len(token) > 3 else 0, token))
            self.is_busy = True
            while self.queue and (token := self.advise()) is not None:
                if token:
                    yield token

    def dequeue(self) -> _yy_Any:
        token = self.queue.pop(0)[2]
        self.is_busy = _yy_bool(self.queue) or self.spent > 2 * ${repair.reserve}
        return token

    def drop(self) -> _yy_Any:
        self.dropped += 1
        self.parser._drop(self.dequeue())
        return ()

    def take(self, terminal: _yy_int) -> _yy_Any:
        self.taken, self.previous, self.has_ended = self.taken + 1, terminal, terminal == _yy_END
        is_keyword = terminal != self.queue[0][0]
        token = self.dequeue()
        return (_yy_CODES[terminal], self.parser._text_of(token), token[2]) if is_keyword else token

    def advise(self) -> _yy_Any:
        """A token for the parser; or nothing yet, as (); or None to ask for more input."""
        stack = self.parser._stack
        terminal, keyword, token = self.queue[0]
        if keyword and not self.parser._is_stuck and _yy_step(stack, 0, keyword)[2] < ${code_count}:
            terminal = keyword
        if self.parser._quiet or self.has_ended:
            self.plan, self.is_gathering = [], False
            return self.take(terminal)
        if not self.is_gathering:
            edit = self.plan.pop(0) if self.plan else None
            if edit and edit.action == "insert":
                return self.parser._insert(edit.terminal, token)
            if edit and edit.action == "delete" or terminal and self.spent > 2 * ${repair.reserve}:
                return self.drop()
            _, _, action, steps = _yy_step(stack, 0, terminal)
            if action < ${code_count}:
                return self.take(terminal)
            # Even finding that a token does not fit can take long, on a deep stack.
            passed, self.last_failure = (
                self.taken + self.dropped - self.last_failure, self.taken + self.dropped)
            self.spent = _yy_max(0, self.spent - ${repair.steps_per_token} * passed) + steps
            if self.skipping_at == self.taken:
                return self.drop() if terminal else self.parser._give_up()
        self.is_gathering = _yy_len(self.queue) < ${repair.distance} and self.queue[-1][0] != _yy_END
        return None if self.is_gathering else self.search(stack, terminal, token)

    def search(self, stack: _yy_Any, terminal: _yy_int, token: _yy_Any) -> _yy_Any:
        search = _yy_Search(self.queue, _yy_min(${repair.budget}, ${repair.reserve} - self.spent))
        self.plan = search.run(stack, self.previous, self.insertable)
        self.spent += search.steps
        below = stack
        for _ in _yy_range(0 if self.plan else ${repair.reach}):
            if _yy_action(below[0], 1) < ${code_count}:
                return self.take(terminal)
            if (below := below[1]) is None:
                break
        is_quiet = self.taken < self.quiet_until
        if not self.plan:
            self.skipping_at, self.quiet_until = self.taken, self.taken + 3
        if not is_quiet:
            error = _yy_error_at(stack, token, self.parser._outcomes)
            error.repair = [_yy_Edit(edit.action, _yy_NAMES[edit.terminal]) for edit in self.plan]
            error._message = _yy_repair_message(terminal, self.plan)
            self.parser._report(error)
        return ()


# The tokens that a repair may insert, in the order in which it tries them.
_yy_INSERTABLE: _yy_list[_yy_int] = [
${insertable}
][:-1]
@if tree
_yy_INSERTABLE_IN_TREES: _yy_list[_yy_int] = [
${insertable_in_trees}
][:-1]
@end
_yy_CODES: _yy_list[_yy_int] = [
${token_codes}
]
@for inserters


def _yy_insert_${inserter.number}(yyparser: _yy_Parser, _yy_place: _yy_Any) -> _yy_Any:
    _yy_result: _yy_Any = None
${inserter.action}
    return _yy_result
@end


# For a terminal: the text of a literal, or the function of its %insert.
_yy_INSERTED: _yy_dict[_yy_int, _yy_Any] = {
${inserted_values}
}
