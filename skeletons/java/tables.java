  // Each state has a code, which is also the action "enter that state". The lowest codes are slots:
  // states that reduce by one rule without looking at a token. The action yyCODES + s reduces by the
  // rule of slot s. The lowest slots mean "error", and the next ones accept.
  private static final int yyCODES = ${code_count}, yySLOTS = ${slot_count}, yyFIRST_ACCEPTING = ${first_accepting_slot}, yyFIRST_REDUCING = ${first_reducing_slot};
  private static final int yyTERMINALS = ${terminal_count}, yyEND = 0, yyERROR = 1, yyINVALID = 2, yyNO_TOKEN = -1;

  /** Tables are written as text, since the code of a method must be under 64 KB. */
  private static int[] yyunpack(String... parts) {
    String all = String.join("", parts);
    int[] numbers = new int[(int) all.chars().filter(c -> c == ',').count()];
    for (int at = 0, count = 0; at < all.length(); ++at) {
      char c = all.charAt(at);
      if (c == ',') {
        ++count;
      } else {
        numbers[count] = 10 * numbers[count] + (c - '0');
      }
    }
    return numbers;
  }

  private static final String[] yyNAMES = yynames();

  private static String[] yynames() {
    return new String[] {
${names}
    };
  }

@if translations
  private static final int[] yyTRANSLATABLE = yyunpack(
${translatable}
  );
@end
  private static final int[] yyTOKEN_CODES = yyunpack(
${token_codes}
  );
  private static final int[] yyTRANSLATION = yyunpack(
${translation}
  );
  // For each state that looks at a token: where its row lies in yyENTRIES, its default action, and in
  // a large table where the pattern lies that the row lists its differences from.
  private static final int[] yyROWS = yyunpack(
${rows}
  );
@if has_grid
  // The action for each such state and each terminal.
  private static final int[] yyGRID = yyunpack(
${grid}
  );
@else
  // Pairs of a terminal and an action. Rows overlap, so the terminal tells whose a pair is.
  private static final int[] yyENTRIES = yyunpack(
${entries}
  );
@end
  // For each nonterminal: the one state that it leads to, or else where its gotos lie.
  private static final int[] yyCOLUMNS = yyunpack(
${columns}
  );
  private static final int[] yyGOTOS = yyunpack(
${gotos}
  );
  private static final int[] yySLOT_SYMBOLS = yyunpack(
${slot_symbols}
  );
  private static final int[] yySLOT_LENGTHS = yyunpack(
${slot_lengths}
  );

@if !trace
  // 1 for a rule with one symbol and no action, which leaves the value and the location as they are.
  private static final int[] yySLOT_RENAMES = yyunpack(
${slot_renames}
  );
@end
  private static final int[] yySLOT_COLUMNS = java.util.Arrays.stream(yySLOT_SYMBOLS).map(lhs -> yyCOLUMNS[Math.max(lhs - yyTERMINALS, 0)]).toArray();

  private static int yyterminalOf(int code) {
    if (code < yyTRANSLATION.length) return code <= 0 ? yyEND : yyTRANSLATION[code];
    for (int terminal = 0; terminal < yyTERMINALS; ++terminal) {
      if (yyTOKEN_CODES[terminal] == code) return terminal;
    }
    return yyINVALID;
  }

  private static int yyactionOf(int state, int terminal) {
    if (state < yySLOTS) return yyCODES + state;
@if has_grid
    return yyGRID[(state - yySLOTS) * ${grid_width} + terminal];
@else
    int row = ${patterns?3$:2} * (state - yySLOTS), at = 2 * (yyROWS[row] + terminal);
    if (yyENTRIES[at] == terminal) return yyENTRIES[at + 1];
  @if patterns
    at = 2 * (yyROWS[row + 2] + terminal);
    if (yyENTRIES[at] == terminal) return yyENTRIES[at + 1];
  @end
    return yyROWS[row + 1];
@end
  }

  /** Where a state leads on the left side of a slot's rule. */
  private static int yygoto(int state, int slot) {
    int where = yySLOT_COLUMNS[slot];
    return where < yyCODES ? where : yyGOTOS[where + state - 2 * yyCODES];
  }
