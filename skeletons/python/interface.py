class Kind:
    """The codes of the named tokens."""

${kinds}
${private_kinds}


class Location(_yy_typing.NamedTuple):
@if scanner
    """The offsets of a phrase's first byte, and of the byte after its last."""

    begin: _yy_int
    end: _yy_int


  @include python/input.py
@else
    """From a phrase's start to its end, counted as the scanner likes."""

    line: _yy_int
    column: _yy_int
    end_line: _yy_int
    end_column: _yy_int
@end


class Token(_yy_typing.NamedTuple):
    """The kind is a code of `Kind`, or a token's name, alias or character. 0 ends the input."""

    kind: _yy_int | _yy_str
    value: _yy_Any = None
    location: Location | None = None


@include python/tree.py


@if repair
class Edit(_yy_typing.NamedTuple):
    """One step of a repair. The action is "insert", "delete" or "keep"."""

    action: _yy_str
    token: _yy_str


@end
class ParseError(_yy_Exception):
    """A token that no sentence can continue with.

    `expected` names exactly the tokens that could have stood there, and `phrases` is that list
    shortened by labels. `others` holds the errors that recovery went on to find.

    If an action raised `Recover` and recovery failed, `rejected` names the action's nonterminal.
    Then `token` is the last one that was read, and both lists are empty.
    """

    def __init__(self, token: Token, expected: _yy_list[_yy_str],
                 phrases: _yy_list[_yy_str]) -> None:
        _yy_Exception.__init__(self, token, expected, phrases)
        self.token = token
        self.location = token.location
@if scanner
        self.position = _yy_Position(1, 1)  # Where the token starts.
@end
        self.expected = expected
        self.phrases = phrases
        self.rejected: _yy_str | None = None
        self.others: _yy_list[ParseError] = []
@if openers
        self._opening = ""
@end
@if repair
        self.repair: _yy_list[Edit] = []  # What the parser assumes, from `token` on.
@end
@if examples || mends
        self._message = ""
@end

    def __str__(self) -> _yy_str:
@if examples || mends
        if self._message:
            return self._message
@end
@if terse
        return "syntax error"
@else
        if self.rejected is not None:
            return "syntax error, invalid " + self.rejected
        terminal = _yy_TERMINALS.get(self.token.kind, _yy_INVALID)
        message = "syntax error, unexpected " + _yy_without_article(_yy_${spoken}[terminal])
        names = [name for name in self.phrases if name in _yy_CLOSERS]
        shown = _yy_max(_yy_len(names), ${most_expected} - 1)
        names += [name for name in self.phrases if name not in _yy_CLOSERS]
        if _yy_len(names) > shown + 1:
            names = [*names[:shown], f"{_yy_len(names) - shown} more"]
  @if quotes_literals
        names = [_yy_WORDS[_yy_NAMES.index(name)] if name in self.expected else name
                 for name in names]
  @end
        listed = " or ".join(_yy_filter(None, [", ".join(names[:-1]), *names[-1:]]))
        return f"{message}, expected {listed}${openers?{self._opening}}" if names else message
@end


class Recover(_yy_Exception):
    """An action raises this to start error recovery. No error is reported."""


if _yy_typing.TYPE_CHECKING:
    _yy_Kind = _yy_typing.Union[_yy_int, _yy_str]
    _yy_GivenToken = _yy_typing.Union[_yy_tuple[_yy_Kind, _yy_Any],
                                 _yy_tuple[_yy_Kind, _yy_Any, _yy_typing.Optional[Location]]]
    _yy_Action = _yy_typing.Callable[..., _yy_Any]
    # A state, the stack below it, and the token that was shifted into it.
    _yy_Stack = _yy_tuple[_yy_int, _yy_Any, _yy_Any]
    # A stack, how many of its states a trial has pushed, the next action, and the steps taken.
    _yy_Stepped = _yy_tuple[_yy_Stack, _yy_int, _yy_int, _yy_int]
    # By the id of a stack, a state above it, a token and a label: that stack, and what came of it.
    _yy_Outcomes = _yy_dict[_yy_tuple[_yy_int, _yy_int, _yy_int, _yy_typing.Optional[_yy_int]],
                            _yy_tuple[_yy_Stack, _yy_Stepped]]
@if scanner
    _yy_Source = _yy_typing.Union[_yy_str, _yy_bytes, "_yy_Stream"]


@@_yy_typing.runtime_checkable
class _yy_Stream(_yy_typing.Protocol):
    def read(self) -> _yy_str | _yy_bytes:
        """All that is left."""

@end

_yy_NOTHING: _yy_Any = None


def parse(${scanner?source: _yy_Source | Input$:tokens: _yy_typing.Iterable[_yy_GivenToken]}, *,
          on_error: _yy_typing.Callable[[ParseError], _yy_object] | None = None,
          tree: _yy_bool = ${builds_tree}, context: _yy_Any = None) -> _yy_Any:
    """Returns the value of the start symbol. The options are those of `Parser`."""
    parser = _yy_Parser(on_error=on_error, tree=tree, context=context)
@if scanner
    parser.input = source if _yy_isinstance(source, _yy_Input) else _yy_Input(source)
    parser._run(_yy_scan(parser.input, parser))
@else
    parser._run(_yy_iter(tokens))
@end
    return parser.finish()
