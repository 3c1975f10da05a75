@# The interface of `api.tree`. report/node_tree_text.cpp defines the formats.
class Node:
    """A token or a phrase. `kind` is its name, and `field` what its rule calls it in brackets.

    `begin` and `end` are offsets into the bytes of `source`. A token that a repair has inserted is
    missing. One that was deleted is an error, as are what an error rule has caught and a root that
    is no sentence. No method recurses.
    """

    __slots__ = ("kind", "field", "begin", "end", "children", "parent", "source", "is_missing",
                 "is_error", "_kind")
    __match_args__ = ("kind", "children")

    def __init__(self, kind: _yy_int, source: _yy_bytes, begin: _yy_int, end: _yy_int,
                 children: _yy_typing.Sequence[Node] = ()) -> None:
        self.kind, self._kind, self.source = _yy_NODE_NAMES[kind], kind, source
        self.begin, self.end, self.children = begin, end, children
        self.field: _yy_str | None = None
        self.parent: Node | None = None
        self.is_missing = self.is_error = False

    @@_yy_property
    def is_token(self) -> _yy_bool:
        return 1 < self._kind < ${terminal_count}

    @@_yy_property
    def is_list(self) -> _yy_bool:
        return _yy_NODE_TRAITS[self._kind] == 2

    @@_yy_property
    def text(self) -> _yy_str:
        """A byte that is no UTF-8 is kept by the handler "surrogateescape"."""
        return self.source[self.begin:self.end].decode(errors="surrogateescape")

    def child(self, field: _yy_str) -> Node | None:
        """The first child in that field."""
        if not field or field not in _yy_FIELD_NAMES:
            raise _yy_KeyError(f"the grammar has no field {field!r}")
        for child in self.children:
            if child.field == field:
                return child
        return None

    def walk(self) -> _yy_typing.Iterator[Node]:
        """This node and all below it, in preorder."""
        return (node for node, is_entering in self.visits() if is_entering)

    def visits(self) -> _yy_typing.Iterator[_yy_tuple[Node, _yy_bool]]:
        """Each of those nodes twice: with True before its children, and with False after them."""
        due = [(self, True)]
        while due:
            node, is_entering = visit = due.pop()
            yield visit
            if is_entering:
                due.append((node, False))
                due += [(child, True) for child in _yy_reversed(node.children)]

    def __repr__(self) -> _yy_str:
        """On one line."""
        parts = []
        for node, is_entering in self.visits():
            if not is_entering:
                parts.append("" if node.is_token else ")")
                continue
            is_marked = node.is_error and node._kind != 1
            parts += [" " if node.is_token else " (",
                      "MISSING:" if node.is_missing else "ERROR:" if is_marked else "", node.kind]
            if _yy_NODE_TRAITS[node._kind] == 1 and not node.is_missing:
                parts.append(f':"{node.text.translate(_yy_FLAT_ESCAPES)}"')
        return "".join(parts)[1:]

    def json(self) -> _yy_str:
        parts = [""]
        for node, is_entering in self.visits():
            if not is_entering:
                parts.append("}" if node.is_token else "]}")
                continue
            parts += ["," * parts[-1].endswith("}"), '{"kind":"',
                      node.kind.translate(_yy_JSON_ESCAPES),
                      f'","field":"{node.field}"' if node.field else '"',
                      f',"begin":{node.begin},"end":{node.end}',
                      ',"missing":true' * node.is_missing, ',"error":true' * node.is_error,
                      f',"text":"{node.text.translate(_yy_JSON_ESCAPES)}"' if node.is_token
                      else ',"children":[']
        return "".join(parts)


@if scanner
def parse_tree(source: _yy_Source | Input, *,
               on_error: _yy_typing.Callable[[ParseError], _yy_object] | None = None,
               context: _yy_Any = None) -> Node:
    """Parses with no actions, and returns the root, also of a text with errors."""
    yyin = source if _yy_isinstance(source, _yy_Input) else _yy_Input(source)
    builder = _yy_Builder(yyin.text, on_error, context)
    builder.input = yyin
    return builder._build(_yy_scan(yyin, builder)) or _yy_NOTHING
@else
class TreeBuilder:
    """Parses a text with no actions, from its tokens' kinds and their offsets into its bytes."""

    def __init__(self, text: _yy_bytes | _yy_str, *,
                 on_error: _yy_typing.Callable[[ParseError], _yy_object] | None = None) -> None:
        self._builder = _yy_Builder(
            text.encode() if _yy_isinstance(text, _yy_str) else text, on_error, None)
        self.errors = self._builder.errors

    def push(self, kind: _yy_int | _yy_str, begin: _yy_int, end: _yy_int) -> None:
        """The offsets must not go back. An error's location has them as its columns, on line 0."""
        self._builder._build(_yy_iter([(kind, None, _yy_Location(0, begin, 0, end))]))

    def finish(self) -> Node:
        """Ends the input, and returns the root, also of a text with errors."""
        length = _yy_len(self._builder._source)
        self.push(0, length, length)
        return self._builder._root or _yy_NOTHING
@end
