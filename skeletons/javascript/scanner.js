@# The built-in scanner. Its automaton reads UTF-8, so a character past ASCII is encoded on the way.
@set entry_now ${scanner.line_starts?${scanner.modes?2 * input.yymode + }(begin === input.yyfirst || text.charCodeAt(begin - 1) === 10 ? 1 : 0)$:${scanner.modes?input.yymode$:0}}
/** A text to parse. ${scanner.utf8?Offsets count its UTF-16 code units$:Each of its code units is one byte}. */
export class Input {
  text/*: string*/;
  /** Of the token that the hook for %external makes. */
  begin/*: number*/;
  end/*: number*/;

  yyfirst/*: number*/;
  yylocated/*: number*/;
  yyline = 1;
  yycolumn = 1;
@if scanner.modes
  yymode = 0;
  // Pairs: a mode to go back to, and where the skipped text starts that left it, or else -1.
  yyframes/*: number[]*/ = [];
@end

  constructor(text/*: string*/) {
    this.text = text;
    this.begin = this.end = this.yyfirst = this.yylocated = ${scanner.utf8?text.startsWith("\uFEFF") ? 1 : }0;
  }

  /** It counts on from the offset that was asked for last. */
  locate(offset/*: number*/)/*: Position*/ {
    const { text } = this, goal = Math.max(this.yyfirst, Math.min(offset, text.length));
    let at = this.yylocated;
    if (goal < at) {
      for (; at > this.yyfirst && (goal < at || text[at - 1] !== "\n"); at -= 1) {
        if (text[at - 1] === "\n") this.yyline -= 1;
      }
      this.yycolumn = 1;
    }
    for (; at < goal; at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1) {
      if (text[at] === "\n") [this.yyline, this.yycolumn] = [this.yyline + 1, 0];
      this.yycolumn += 1;
    }
    this.yylocated = at;
    return { line: this.yyline, column: this.yycolumn };
  }
}

// The automaton. A state's row is that of its model, but for the cells that the state owns. State 0
// is dead, and rule 0 is none.
const yySTARTS = [
${starts}
];
const yyWINNERS = new ${winners.type}([
${winners}
]);
const yyCLASSES = new ${classes.type}([
${classes}
]);
const yyMODEL_OF = new ${model_of.type}([
${model_of}
]);
const yyMODELS = new ${models.type}([
${models}
]);
const yyBASES = new ${bases.type}([
${bases}
]);
const yyOWNERS = new ${owners.type}([
${owners}
]);
const yyTARGETS = new ${targets.type}([
${targets}
]);

function yymove(state/*: number*/, byte/*: number*/)/*: number*/ {
  const cell = yyBASES[state] + yyCLASSES[byte];
  return yyOWNERS[cell] === state ? yyTARGETS[cell] : yyMODELS[yyMODEL_OF[state] + yyCLASSES[byte]];
}

// The same for ASCII, written out in full.
const yyASCII = new Uint32Array(128 * yyWINNERS.length).map((_, at) => yymove(at >> 7, at & 127));

function yymovePastAscii(state/*: number*/, code/*: number*/)/*: number*/ {
@if scanner.utf8
  let shift = code < 0x800 ? 6 : code < 0x10000 ? 12 : 18;
  state = yymove(state, ((0x1f80 >> (shift / 6)) & 0xf0) | (code >> shift));
  while ((shift -= 6) >= 0) state = yymove(state, 0x80 | ((code >> shift) & 0x3f));
  return state;
@else
  return code < 0x100 ? yymove(state, code) : 0;
@end
}
${token_actions}

/** Gives the next terminal, and leaves the rest of its token in the parser. */
function yyscan(parser/*: Parser*/)/*: number*/ {
  const { input } = parser, { text } = input, { length } = text;
@if scanner.defers
  parser.yykeyword = 0;
@end
  for (let end = input.end; ;) {
    let begin = end, rule = 0, terminal/*: number*/, value/*: unknown*/;
@if scanner.external
    input.begin = input.end = end;
    const made/*: Token | null | undefined*/ = yyexternal(input, parser);
    ({ begin, end } = input);
    if (made) return yynote(parser, yyTERMINALS.get(made.kind) ?? yyINVALID, made.value ?? text.slice(begin, end), begin, end);
    begin = end;
@end
    for (let at = begin, state = yySTARTS[${entry_now}]; at < length;) {
      const unit = text.charCodeAt(at++);
      if (unit < 128) {
        const row = state << 7, next = yyASCII[row | unit];
        // Most of a long token is a loop on one state.
        if (next === state) {
          for (let more = 0; at < length && (more = text.charCodeAt(at)) < 128 && yyASCII[row | more] === state;) at += 1;
        }
        state = next;
      } else {
        const code = text.codePointAt(at - 1) ?? 0;
        if (code > 0xffff) at += 1;
        state = yymovePastAscii(state, code);
      }
      if (state === 0) break;
      if (yyWINNERS[state] !== 0) {
        rule = yyWINNERS[state];
        end = at;
      }
    }
@for token_rules
  @if token.ends_line
    if (rule === ${token.rule}) end -= 1;
  @end
@end
@for token_rules
  @if token.fallback
    if (rule === ${token.rule} && (parser.yyisReadingAhead() || !parser.canTake(${token.code}))) {
      parser.yykeyword = ${token.terminal};
      rule = ${token.fallback};
    }
  @end
@end
    switch (rule) {
@for token_rules
      case ${token.rule}:
  @if token.pops
        if (input.yyframes.length > 0) input.yymode = input.yyframes.splice(-2)[0];
  @end
  @if token.push
        input.yyframes.push(input.yymode, ${token.code?-1$:begin});
        input.yymode = ${token.push};
  @end
  @if token.action
        value = yytoken${token.rule}(text.slice(begin, end), parser, { begin, end });
  @elif token.code
        value = ${token.literal?${token.literal}$:text.slice(begin, end)};
  @end
  @if token.code
        terminal = ${token.terminal};
        break;
  @else
        continue;
  @end
@end
      default:
        terminal = begin < length ? yyINVALID : yyEND;
        if (begin < length) end += (text.codePointAt(begin) ?? 0) > 0xffff ? 2 : 1;
@if scanner.modes
        if (begin === length && input.yyframes[input.yyframes.length - 1] >= 0) {
          // Skipped text, such as a comment, is never closed.
          [terminal, begin] = [yyINVALID, input.yyframes[input.yyframes.length - 1]];
          [input.yymode, input.yyframes] = [0, []];
        }
@end
        value = text.slice(begin, end);
    }
    return yynote(parser, terminal, value, begin, end);
  }
}

function yynote(parser/*: Parser*/, terminal/*: number*/, value/*: unknown*/, begin/*: number*/, end/*: number*/)/*: number*/ {
  parser.yyvalue = value;
  parser.yybegin = begin;
  parser.yyend = parser.input.end = end;
@if locations
  parser.yyplace = { begin, end };
@end
  return terminal;
}
