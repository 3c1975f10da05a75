@# The parser of `api.tree`. run/node_tree.cpp defines its nodes.
@set offsets ${scanner?token[2]$:token[2][1::2]}
class _yy_Builder(Parser):
    """Each symbol on the stack has a run of the nodes that have no parent yet."""

    def __init__(self, source: _yy_bytes, on_error: _yy_Any, context: _yy_Any) -> None:
        _yy_Parser.__init__(self, on_error=on_error, context=context)
        self._source = source
        self._open: _yy_list[Node] = []
        self._starts: _yy_list[_yy_int] = []  # Where each run starts.
        self._dropped: _yy_list[Node] = []  # They go before the next token.
        self._edge = 0  # The end of the last token.
        self._root: Node | None = None
@if repair
        self._mender.insertable = _yy_INSERTABLE_IN_TREES
@end
        self._reduce(-1)

    def _build(self, tokens: _yy_typing.Iterator[_yy_Any]) -> Node | None:
        """Returns the root once the input has ended."""
        if self._root:
            return self._root
        for token in ${repair?self._mender.mended(tokens)$:tokens}:
            terminal = _yy_TERMINALS.get(token[0], _yy_INVALID)
            if not self._is_stuck:
                self._take(terminal, token)
            elif terminal:
                self._drop(token)
            if terminal == _yy_END:
                # Rules may name the end of the input too.
                while not (self._is_stuck or self._is_accepted):
                    self._take(terminal, token)
                return self._finish()
        return None
@if repair

    def _insert(self, terminal: _yy_int, before: _yy_Any) -> _yy_Any:
        return _yy_CODES[terminal], None, None

    def _give_up(self) -> _yy_Any:
        self._is_stuck = True
        return self._mender.take(_yy_END)
@end

    def _token(self, terminal: _yy_int, token: _yy_Any) -> Node:
        """Tokens never overlap or leave the text, whatever the scanner says."""
        edge = self._edge
        begin, end = (edge, edge) if token[2] is None else ${offsets}
        if not edge <= begin <= end <= _yy_len(self._source):
            end = _yy_max(edge, _yy_min(end, _yy_len(self._source)))
            begin = _yy_max(edge, _yy_min(begin, end))
        node = _yy_Node(terminal, self._source, begin, end)
        self._edge, node.is_missing = end, token[2] is None
        return node

    def _drop(self, token: _yy_Any) -> None:
        node = self._token(_yy_TERMINALS.get(token[0], _yy_INVALID), token)
        node.is_error = True
        self._dropped.append(node)

    def _take(self, terminal: _yy_int, token: _yy_Any) -> None:
        shifted = self._stack
        while (state := self._reduce(terminal)) >= ${code_count}:
            if self._is_accepted:
                return
            if not self._quiet:
                error = _yy_error_at(shifted, token, self._outcomes)
@if !errors.exact
                error._message = "syntax error, unexpected " + _yy_without_article(_yy_WORDS[terminal])
@end
                self._report(error)
            if not self._catch(terminal, token):
                return
        self._starts.append(_yy_len(self._open))
        if terminal:
            if self._dropped:
                self._open += self._dropped
                self._dropped = []
            self._open.append(self._token(terminal, token))
        self._stack, self._quiet = (state, self._stack, None), self._quiet and self._quiet - 1
        if state < ${slot_count}:
            self._reduce(-1)

    def _catch(self, terminal: _yy_int, token: _yy_Any) -> _yy_bool:
        """Pops to a state that shifts the token error. Tells whether to try the token again."""
        discards, self._quiet = self._quiet == 3, 3
        stack: _yy_Any = self._stack
        height = _yy_len(self._starts)
        while stack and _yy_action(stack[0], 1) >= ${code_count}:
            stack, height = stack[1], height - 1
        self._is_stuck = not stack or discards and terminal == _yy_END
        if terminal and (discards or self._is_stuck):
            self._drop(token)
        if self._is_stuck:
            return False
        self._starts.append(_yy_len(self._open))
        del self._starts[height + 1:]
        self._open += self._dropped
        self._stack, self._dropped = (_yy_action(stack[0], 1), stack, None), []
        self._reduce(-1)
        return not discards

    def _reduce(self, terminal: _yy_int) -> _yy_int:
        """Makes the reductions that a token calls for, or with -1 those that need none. Gives the
        action that follows them."""
        stack, starts = self._stack, self._starts
        action = stack[0]
        while terminal >= 0 or stack[0] < ${slot_count}:
            action = _yy_action(stack[0], terminal)
            slot = action - ${code_count}
            if slot < ${first_reducing_slot}:
                self._is_accepted = slot >= ${first_accepting_slot}
                break
            height = _yy_len(starts) - _yy_SLOT_LENGTHS[slot]
            starts.append(_yy_len(self._open))
            if _yy_SLOT_PARTS[slot]:
                self._shape(_yy_PARTS[_yy_SLOT_PARTS[slot]])
            del starts[height + 1:]
            if _yy_SLOT_KINDS[slot]:
                self._adopt(_yy_SLOT_KINDS[slot], starts[-1], _yy_len(self._open))
            for _ in _yy_range(_yy_SLOT_LENGTHS[slot]):
                stack = stack[1]
            stack = (_yy_goto(stack[0], slot), stack, None)
        self._stack = stack
        return action

    def _shape(self, parts: _yy_list[_yy_list[_yy_int]]) -> None:
        """From the right, so that the runs still to come stay where they are."""
        symbol = -1
        for sort, holder, field in _yy_reversed(parts):
            end = self._starts[symbol]
            symbol -= sort == 1
            first = self._starts[symbol]
            if holder:
                self._adopt(holder, first, end)
                end = first + 1
            for node in self._open[first:end] if field else ():
                if not node.field and (holder or not node.is_error):
                    node.field = _yy_FIELD_NAMES[field]


    def _adopt(self, kind: _yy_int, first: _yy_int, end: _yy_int) -> None:
        """Puts some open nodes under a new one. Empty ones at the front move up to the first with
        text, so that no node starts with skipped text."""
        children = self._open[first:end]
        if children and children[0].begin == children[0].end:
            empty = _yy_list(_yy_itertools.takewhile(lambda node: node.begin == node.end, children))
            for child in empty if _yy_len(empty) < _yy_len(children) else ():
                for below in child.walk():
                    below.begin = below.end = children[_yy_len(empty)].begin
        edge = children[-1].end if children else self._open[first - 1].end if first else 0
        node = _yy_Node(kind, self._source, children[0].begin if children else edge, edge, children)
        node.is_error = kind == 1
        for child in children:
            child.parent = node
        self._open[first:end] = [node]

    def _finish(self) -> Node:
        if ${has_root_node?not self._is_accepted$:True}:
            self._open += self._dropped
            self._dropped = []
            self._adopt(${root_kind}, 0, _yy_len(self._open))
        root = self._root = self._open[0]
        root.children = [*root.children, *self._dropped]
        for node in self._dropped:
            node.parent = root
        root.begin, root.end, root.is_error = 0, _yy_len(self._source), not self._is_accepted
        return root


def _yy_escapes(of_byte: _yy_str, of_invalid_byte: _yy_str) -> _yy_dict[_yy_int, _yy_str]:
    return {**{byte: of_byte.format(byte) for byte in (*_yy_range(0x20), 0x7F)},
            **{0xDC00 + byte: of_invalid_byte.format(byte) for byte in _yy_range(0x80, 0x100)},
            0x09: "\\t", 0x0A: "\\n", 0x0D: "\\r", 0x22: '\\"', 0x5C: "\\\\"}


_yy_FLAT_ESCAPES = _yy_escapes("\\x{:02x}", "\\x{:02x}")
_yy_JSON_ESCAPES = _yy_escapes("\\u{:04x}", "\\ufffd")
_yy_NODE_NAMES: _yy_list[_yy_str] = [
${node_names}
]
_yy_FIELD_NAMES: _yy_list[_yy_str] = [
${field_names}
]
# 1 for a token whose name does not tell its text, and 2 for a list.
_yy_NODE_TRAITS: _yy_list[_yy_int] = [
${node_traits}
]
# For each slot: the kind of its node, if it makes one, and where its parts start.
_yy_SLOT_KINDS: _yy_list[_yy_int] = [
${slot_kinds}
]
_yy_SLOT_PARTS: _yy_list[_yy_int] = [
${slot_parts}
]
# A part is three numbers: 1 for a symbol or 2 for an empty list, the kind of a node to hold it, and
# its field. A 0 ends the parts of a rule.
_yy_PART_NUMBERS: _yy_list[_yy_int] = [
${rule_parts}
]
_yy_PARTS = {
    _yy_start: [_yy_PART_NUMBERS[_yy_at:_yy_at + 3] for _yy_at in _yy_itertools.takewhile(
        _yy_PART_NUMBERS.__getitem__, _yy_itertools.count(_yy_start, 3))]
    for _yy_start in _yy_SLOT_PARTS}
