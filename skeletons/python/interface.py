class Kind:
    """The codes of the named tokens."""

${kinds}


class Location(_t.NamedTuple):
    """From a phrase's start to its end, counted as the scanner likes."""

    line: int
    column: int
    end_line: int
    end_column: int


class Token(_t.NamedTuple):
    """The kind is a code of `Kind`, or a token's name, alias or character. 0 ends the input."""

    kind: int | str
    value: _t.Any = None
    location: Location | None = None


class Tree(_t.NamedTuple):
    """A phrase. A child is a `Token`, a `Tree`, or what an action gave."""

    symbol: str
    children: list[_t.Any]


class ParseError(Exception):
    """A token that no sentence can continue with.

    `expected` names exactly the tokens that could have stood there, and `phrases` is that list
    shortened by labels. `others` holds the errors that recovery went on to find.
    """

    def __init__(self, token: Token, expected: list[str], phrases: list[str]) -> None:
        super().__init__(token, expected, phrases)
        self.token = token
        self.location = token.location
        self.expected = expected
        self.phrases = phrases
        self.others: list[ParseError] = []

    def __str__(self) -> str:
@if terse
        return "syntax error"
@else
        message = "syntax error, unexpected " + _NAMES[_TERMINALS.get(self.token.kind, 2)]
        names = self.phrases
        if len(names) > ${most_expected}:
            names = [*names[:${most_expected} - 1], f"{len(names) - ${most_expected} + 1} more"]
        listed = " or ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
        return f"{message}, expected {listed}" if names else message
@end


class Recover(Exception):
    """An action raises this to start error recovery. No error is reported."""


if _t.TYPE_CHECKING:
    _Input = _t.Union[tuple[_t.Union[int, str], _t.Any],
                      tuple[_t.Union[int, str], _t.Any, _t.Optional[Location]]]
    _Action = _t.Callable[..., _t.Any]
    # A state, the stack below it, and the token that was shifted into it.
    _Stack = tuple[int, _t.Any, _t.Any]

_NOTHING: _t.Any = None


def parse(tokens: _t.Iterable[_Input], *, on_error: _t.Callable[[ParseError], object] | None = None,
          tree: bool = ${builds_tree}, context: _t.Any = None) -> _t.Any:
    """Returns the value of the start symbol. The options are those of `Parser`."""
    parser = Parser(on_error=on_error, tree=tree, context=context)
    parser._run(iter(tokens))
    return parser.finish()
