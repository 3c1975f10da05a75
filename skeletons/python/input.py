class Position(_yy_typing.NamedTuple):
    """Both count from 1. A column is one ${scanner.utf8?code point$:byte}."""

    line: _yy_int
    column: _yy_int


class Input:
    """A text to parse. `text` holds its bytes, which offsets count; a str is encoded as UTF-8."""

    def __init__(self, source: _yy_Source) -> None:
        text = source.read() if _yy_isinstance(source, _yy_Stream) else source
        self.text = text.encode() if _yy_isinstance(text, _yy_str) else _yy_bytes(text)
        self._first = ${scanner.utf8?3 if self.text.startswith(b"\xef\xbb\xbf") else }0
        self.begin = self.end = self._first  # Of the token that the hook for %external makes.
        self._located = (self._first, 1, 1)

    def locate(self, offset: _yy_int) -> Position:
        """It counts on from the offset that was asked for last."""
        text, (known, line, column) = self.text, self._located
        offset = _yy_max(self._first, _yy_min(offset, _yy_len(text)))
        if offset < known:
            line -= text.count(b"\n", offset, known)
            known, column = _yy_max(self._first, text.rfind(b"\n", 0, offset) + 1), 1
        elif breaks := text.count(b"\n", known, offset):
            known, line, column = text.rfind(b"\n", known, offset) + 1, line + breaks, 1
@if scanner.utf8
        column += _yy_len(text[known:offset].translate(None, _yy_CONTINUATIONS))
@else
        column += offset - known
@end
        self._located = (offset, line, column)
        return _yy_Position(line, column)
