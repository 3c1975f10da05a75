@# The built-in scanner. Its automaton reads UTF-8, so a character past ASCII is encoded on the way.
@set entry_now ${scanner.line_starts?${scanner.modes?2 * yymode + }(begin == yyfirst || text.charAt(begin - 1) == '\n' ? 1 : 0)$:${scanner.modes?yymode$:0}}
  // The automaton. A state's row is that of its model, but for the cells that the state owns. State 0
  // is dead, and rule 0 is none.
  private static final int[] yySTARTS = yyunpack(
${starts}
  );
  private static final int[] yyWINNERS = yyunpack(
${winners}
  );
  private static final int[] yyCLASSES = yyunpack(
${classes}
  );
  private static final int[] yyMODEL_OF = yyunpack(
${model_of}
  );
  private static final int[] yyMODELS = yyunpack(
${models}
  );
  private static final int[] yyBASES = yyunpack(
${bases}
  );
  private static final int[] yyOWNERS = yyunpack(
${owners}
  );
  private static final int[] yyTARGETS = yyunpack(
${targets}
  );
  // The same for ASCII, written out in full. A cell has the row of the next state, whose last cell
  // is its rule. The cell is negated if that state has no way on.
  private static final int yyROW = 129;
  private static final int[] yyASCII = yyspellOut();

  private static int[] yyspellOut() {
    int[] cells = new int[yyROW * yyWINNERS.length];
    boolean[] goesOn = new boolean[yyWINNERS.length];
    for (int at = 0; at < 256 * goesOn.length; ++at) goesOn[at >> 8] |= yymove(at >> 8, at & 255) != 0;
    for (int at = 0; at < cells.length; ++at) {
      int next = yymove(at / yyROW, at % yyROW);
      cells[at] = at % yyROW == 128 ? yyWINNERS[at / yyROW] : (goesOn[next] ? yyROW : -yyROW) * next;
    }
    return cells;
  }

  private static int yymove(int state, int unit) {
    int cell = yyBASES[state] + yyCLASSES[unit];
    return yyOWNERS[cell] == state ? yyTARGETS[cell] : yyMODELS[yyMODEL_OF[state] + yyCLASSES[unit]];
  }

  private static int yymovePastAscii(int state, int code) {
@if scanner.utf8
    int shift = code < 0x800 ? 6 : code < 0x10000 ? 12 : 18;
    state = yymove(state, 0x1f80 >> shift / 6 & 0xf0 | code >> shift);
    while ((shift -= 6) >= 0) state = yymove(state, 0x80 | code >> shift & 0x3f);
    return state;
@else
    return code < 0x100 ? yymove(state, code) : 0;
@end
  }

  private String yysource;
  private char[] yyunits; // The same text, which is quicker to read so.
  private int yyfirst, yycursor, yylocated, yyline, yycolumn;
@if scanner.modes
  private int yymode;
  // Each has a mode to go back to, and where the skipped text starts that left it, or else -1.
  private final java.util.ArrayDeque<int[]> yyframes = new java.util.ArrayDeque<>();
@end

  private void yysetText(String text) {
    yysource = text;
    yyunits = text.toCharArray();
    yyfirst = yycursor = yylocated = yybegin = yyend = ${scanner.utf8?text.startsWith("\uFEFF") ? 1 : }0;
    yyline = yycolumn = 1;
    yyerrors = new java.util.ArrayList<>();
@if scanner.modes
    yymode = 0;
    yyframes.clear();
@end
  }

  /** It counts lines and columns on from the offset that was asked for last. */
  private SyntaxError yyerrorAt(int offset, String message, java.util.List<Edit> repair) {
    int goal = Math.max(yyfirst, Math.min(offset, yysource.length()));
    if (goal < yylocated) {
      for (; yylocated > yyfirst && (goal < yylocated || yysource.charAt(yylocated - 1) != '\n'); --yylocated) {
        if (yysource.charAt(yylocated - 1) == '\n') --yyline;
      }
      yycolumn = 1;
    }
    for (; yylocated < goal; yylocated = yysource.offsetByCodePoints(yylocated, 1), ++yycolumn) {
      if (yysource.charAt(yylocated) != '\n') continue;
      ++yyline;
      yycolumn = 0;
    }
    return new SyntaxError(message, offset, yyline, yycolumn, repair);
  }
@if scanner.asks

  private boolean yyisReadingAhead() {
    return ${tree?yybuilder != null && yybuilder.isStuck || }${repair?yymender.isBusy$:false};
  }

  /** For the hook of %external: whether the parser would shift a token of that code now. */
  private boolean yycanTake(int code) {
    return yyisReadingAhead() || yyfits(yyterminalOf(code));
  }
@end

  private void yynote(int begin, int end) {
    yybegin = begin;
    yyend = yycursor = end;
@if locations
    yylloc = new ${Location}(begin, end);
@end
  }

  private int yyscan()${throws} {
    final String text = yysource;
    final char[] units = yyunits;
    final int length = units.length;
    yykeyword = 0;
    yylval = ${no_value};
    for (int end = yycursor; ;) {
@if scanner.external
      yybegin = yyend = end;
      int made = yyexternal(text);
      yynote(yybegin, end = yyend);
      if (made != 0) return yyterminalOf(made);
@end
      int begin = end, rule = 0;
      int at = begin, row = yyROW * yySTARTS[${entry_now}];
      while (at < length) {
        int unit = units[at], next = unit < 128 ? yyASCII[row + unit] : yyROW * yymovePastAscii(row / yyROW, unit = text.codePointAt(at));
        if (next == 0) break;
        at += Character.charCount(unit);
        if (next < 0) {
          row = -next;
          break;
        }
        // Most of a long token is a loop on one state.
        while (at < length && (unit = units[at]) < 128 && yyASCII[next + unit] == next) ++at;
        row = next;
      }
      if (at > begin && (rule = yyASCII[row + 128]) != 0) {
        end = at;
      } else {
        // The match ends earlier, if there is one. This is rare, so the loop above keeps no note.
        for (int from = begin, state = yySTARTS[${entry_now}]; from < at;) {
          int code = text.codePointAt(from);
          state = code < 128 ? yymove(state, code) : yymovePastAscii(state, code);
          from += Character.charCount(code);
          if (yyWINNERS[state] == 0) continue;
          rule = yyWINNERS[state];
          end = from;
        }
      }
@for token_rules
  @if token.ends_line
      if (rule == ${token.rule}) --end;
  @end
@end
@for token_rules
  @if token.fallback
      if (rule == ${token.rule} && (yyisReadingAhead() || !yycanTake(${token.code}))) {
        yykeyword = ${token.terminal};
        rule = ${token.fallback};
      }
  @end
@end
      switch (rule) {
@for token_rules
  @if token.pops || token.push || token.action || token.has_text
        case ${token.rule}:
    @if token.pops
          if (!yyframes.isEmpty()) yymode = yyframes.pop()[0];
    @end
    @if token.push
          yyframes.push(new int[] {yymode, ${token.code?-1$:begin}});
          yymode = ${token.push};
    @end
    @if token.has_text
          yylval = text.substring(begin, end);
    @end
    @if token.action
          yynote(begin, end);
          yytoken${token.rule}(${token.reads_text?text.substring(begin, end)$:null}, end - begin);
    @end
          break;
  @end
@end
        case 0:
          int terminal = begin < length ? yyINVALID : yyEND;
@if scanner.modes
          if (begin == length && !yyframes.isEmpty() && yyframes.peek()[1] >= 0) {
            // Skipped text, such as a comment, is never closed.
            yynote(yyframes.peek()[1], end);
            yyframes.clear();
            yymode = 0;
            return yyINVALID;
          }
@end
          yynote(begin, begin < length ? text.offsetByCodePoints(begin, 1) : end);
          return terminal;
        default:
      }
      if (yyRULE_TOKENS[rule] == 0) continue;
      yynote(begin, end);
      return yyRULE_TOKENS[rule] - 1;
    }
  }

  // For each rule: its terminal plus 1, or 0 if it skips.
  private static final int[] yyRULE_TOKENS = yyunpack(
${rule_tokens}
  );
