@# The built-in scanner. See emit/python/python_regex.hpp.
@set text_type ${scanner.utf8?_yy_str$:_yy_bytes}
@set place ${locations?_yy_tuple.__new__(_yy_Location, (begin, at))$:(begin, at)}
@set entry_now ${scanner.line_starts?${scanner.modes?2 * mode + }(at == yyin._first or text[at - 1] == 10)$:${scanner.modes?mode$:0}}
_yy_CONTINUATIONS = _yy_bytes(_yy_range(0x80, 0xC0))
# The automaton. A state's row is that of its model, but for the cells that the state owns.
# State 0 is dead, and rule 0 is none.
_yy_STARTS: _yy_list[_yy_int] = [
${starts}
]
_yy_WINNERS: _yy_list[_yy_int] = [
${winners}
]
_yy_CLASSES: _yy_list[_yy_int] = [
${classes}
]
_yy_MODEL_OF: _yy_list[_yy_int] = [
${model_of}
]
_yy_MODELS: _yy_list[_yy_int] = [
${models}
]
_yy_BASES: _yy_list[_yy_int] = [
${bases}
]
_yy_OWNERS: _yy_list[_yy_int] = [
${owners}
]
_yy_TARGETS: _yy_list[_yy_int] = [
${targets}
]
# For each place to start from: the same automaton as an expression, the rule of each of its
# groups, and the words seen so far. A group has 0 where only the tables can tell, and -1 where the
# word does. A word has its rule, its value, and its code if the rule does nothing more.
_yy_MATCHERS: _yy_list[_yy_tuple[_yy_Any, _yy_list[_yy_int], _yy_dict[_yy_bytes, _yy_Any]]] = [
${regexes}
]
_yy_MOST_WORDS, _yy_LONGEST_WORD = 20000, 100
@for token_rules
  @if token.action


def _yy_token_${token.rule}(yytext: ${text_type}, yyparser: _yy_Parser, _yy_place: _yy_Location) -> _yy_Any:
    _yy_result: _yy_Any = yytext
${token.action}
    return _yy_result
  @end
@end


# For each rule: its token's code, or 0 if it skips; its action; and for a rule that does more,
# whether it gives back a newline, the rule that it falls back to, whether it pops, and the mode
# that it pushes.
_yy_TOKEN_RULES: _yy_list[_yy_tuple[_yy_int, _yy_Action | None, _yy_Any]] = [
    (${undefined_code}, None, None),
@for token_rules
  @set effects (${token.ends_line?True$:False}, ${token.fallback?${token.fallback}$:0}, ${token.pops?True$:False}, ${token.push?${token.push}$:None})
    (${token.code?${token.code}$:0}, ${token.action?${token.function}$:None}, ${token.ends_line || token.fallback || token.pops || token.push?${effects}$:None}),
@end
]


def _yy_match(text: _yy_bytes, begin: _yy_int, entry: _yy_int) -> _yy_tuple[_yy_int, _yy_int]:
    """The rule and the end of the longest match, or 0 and the end of what matches nothing."""
    state, rule, end = _yy_STARTS[entry], 0, begin + 1
    for at in _yy_range(begin, _yy_len(text)):
        column = _yy_CLASSES[text[at]]
        cell = _yy_BASES[state] + column
        state = (_yy_TARGETS[cell] if _yy_OWNERS[cell] == state
                 else _yy_MODELS[_yy_MODEL_OF[state] + column])
        if not state:
            break
        if _yy_WINNERS[state]:
            rule, end = _yy_WINNERS[state], at + 1
@if scanner.utf8
    while not rule and text[begin] >= 0x80 and end < _yy_len(text) and text[end] & 0xC0 == 0x80:
        end += 1
@end
    return rule, end


def _yy_scan(yyin: _yy_Input, parser: _yy_Parser) -> _yy_typing.Iterator[_yy_Any]:
    text, at, rules = yyin.text, yyin._first, _yy_TOKEN_RULES
    value: _yy_Any
@if scanner.modes
    mode = 0
    # The modes to go back to, each with the start of the skipped text that pushed it, if any.
    frames: _yy_list[_yy_tuple[_yy_int, _yy_int | None]] = []
@elif !scanner.line_starts
    entry = 0
    match, marks, words = _yy_MATCHERS[entry]
@end
    while True:
@if scanner.external
        yyin.begin = yyin.end = at
        made = yyexternal(yyin, parser)
        begin, at = yyin.begin, yyin.end
        if made:
            if not _yy_isinstance(made, _yy_tuple):
                made = made, text[begin:at]${scanner.utf8?.decode(errors="replace")}
            yield made[0], made[1], ${place}
            continue
@end
@if scanner.modes || scanner.line_starts
        entry = ${entry_now}
        match, marks, words = _yy_MATCHERS[entry]
@end
        found = match(text, at)
        begin = found.end(1)
        at = found.end()
        rule = marks[found.lastindex]
        if rule > 0:
            value = text[begin:at]${scanner.utf8?.decode()}
        elif rule:
            try:
                rule, value, code = words[text[begin:at]]
            except _yy_KeyError:
                word = text[begin:at]
                rule, value = _yy_match(word, 0, entry)[0], word${scanner.utf8?.decode()}
                code = 0 if rules[rule][1] or rules[rule][2] else rules[rule][0]
                if _yy_len(words) >= _yy_MOST_WORDS:
                    words.clear()
                if at - begin <= _yy_LONGEST_WORD:
                    words[word] = rule, value, code
            if code:
                yield code, value, ${place}
                continue
        elif begin < _yy_len(text):
            rule, at = _yy_match(text, begin, entry)
            value = text[begin:at]${scanner.utf8?.decode(errors="replace")}
@if scanner.modes
        elif frames and (opening := frames[-1][1]) is not None:
            # Skipped text, such as a comment, is never closed.
            begin = opening
            value, mode, frames = text[begin:]${scanner.utf8?.decode(errors="replace")}, 0, []
@end
        else:
            yield 0, None, ${place}
            continue
        code, action, effects = rules[rule]
@if scanner.defers
        keyword = 0  # The soft keyword that the token is not taken for.
@end
        if effects:
            if effects[0]:
                at, value = at - 1, value[:-1]
@if scanner.defers
            if effects[1] and (parser._is_reading_ahead() or not parser.can_take(code)):
                keyword = _yy_TERMINALS[code]
                code, action, effects = rules[effects[1]]
@elif scanner.asks
            if effects[1] and not parser.can_take(code):
                code, action, effects = rules[effects[1]]
@end
@if scanner.modes
            if effects and effects[2] and frames:
                mode = frames.pop()[0]
            if effects and effects[3] is not None:
                frames.append((mode, None if code else begin))
                mode = effects[3]
@end
        if action:
            value = action(value, parser, ${locations?${place}$:None})
        if code:
            yield code, value, ${place}${scanner.defers?, keyword}


def _yy_token_of(token: _yy_Any) -> Token:
    """The scanner makes plain tuples, which is quicker."""
    place = token[2] if _yy_len(token) > 2 else None
    return _yy_Token(*token[:2])._replace(location=place and _yy_Location(*place))
