class Tree(_yy_typing.NamedTuple):
    """A phrase. A child is a `Token`, a `Tree`, or what an action gave.

    A list of n items is a tree n deep, so printing, comparing, copying and pickling do not recurse.
    """

    symbol: _yy_str
    children: _yy_list[_yy_Any]

    def __repr__(self) -> _yy_str:
        if not _yy_is_branch(self):
            return f"{_yy_type(self).__name__}(symbol={self.symbol!r}, children={self.children!r})"
        parts = []
        inside: _yy_dict[_yy_int, None] = {}  # The lists being printed, innermost last.
        due: _yy_list[_yy_typing.Iterator[_yy_tuple[_yy_int, _yy_Any]]] = [_yy_enumerate([self])]
        while due:
            for at, child in due[-1]:
                parts.append(", " if at else "")
                if not _yy_is_branch(child):
                    parts.append(_yy_repr(child))
                elif _yy_id(child.children) in inside:
                    parts.append(f"Tree(symbol={child.symbol!r}, children=[...])")
                else:
                    parts.append(f"Tree(symbol={child.symbol!r}, children=[")
                    inside[_yy_id(child.children)] = None
                    due.append(_yy_enumerate(child.children))
                    break
            else:
                due.pop()
                if due:
                    inside.popitem()
                    parts.append("])")
        return "".join(parts)

    def __eq__(self, other: _yy_object) -> _yy_bool:
        if not (_yy_is_branch(self) and _yy_is_branch(other)):
            return _yy_tuple.__eq__(self, other)
        due: _yy_list[_yy_tuple[_yy_Any, _yy_Any]] = [(self, other)]
        seen = _yy_set()
        while due:
            left, right = due.pop()
            if left is right:
                continue
            if not (_yy_is_branch(left) and _yy_is_branch(right)):
                if not left == right:
                    return False
            elif left.symbol != right.symbol or _yy_len(left.children) != _yy_len(right.children):
                return False
            elif (_yy_id(left), _yy_id(right)) not in seen:
                seen.add((_yy_id(left), _yy_id(right)))
                due += _yy_zip(left.children[::-1], right.children[::-1])
        return True

    def __ne__(self, other: _yy_object) -> _yy_bool:
        return not self == other

    def __copy__(self) -> Tree:
        return self._replace()

    def __reduce__(self) -> _yy_tuple[_yy_Any, ...]:
        """The state lists the trees side by side, and where each is a child of another."""
        if not _yy_is_branch(self):
            return _yy_type(self), _yy_tuple(self)
        trees, numbers, rows, links = [self], {_yy_id(self): 0}, [], []
        for number, tree in _yy_enumerate(trees):
            children = tree.children.copy()
            for at, child in _yy_enumerate(children):
                if _yy_is_branch(child):
                    if _yy_id(child) not in numbers:
                        numbers[_yy_id(child)] = _yy_len(trees)
                        trees.append(child)
                    links.append((number, at, numbers[_yy_id(child)]))
                    children[at] = None
            rows.append((tree.symbol, children))
        return _yy_type(self), (self.symbol, []), (rows, links)

    def __setstate__(self, state: _yy_Any) -> None:
        rows, links = state
        self.children.extend(rows[0][1])
        trees = [self, *(_yy_Tree(*row) for row in rows[1:])]
        for parent, at, child in links:
            trees[parent].children[at] = trees[child]


def _yy_is_branch(value: _yy_Any) -> _yy_bool:
    """Whether a value is a tree as the parser makes them. Others can take care of themselves."""
    return _yy_type(value) is _yy_Tree and _yy_type(value.children) is _yy_list
