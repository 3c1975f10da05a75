@# What `parse.trace` adds.
  // The trace speaks of states and rules by their numbers in the report.
  private static final int[] yySTATE_NUMBERS = yyunpack(
${state_numbers}
  );
  private static final int[] yySTATE_SYMBOLS = yyunpack(
${state_symbols}
  );
  private static final int[] yySLOT_RULES = yyunpack(
${slot_rules}
  );
  private static final int[] yySLOT_LINES = yyunpack(
${slot_lines}
  );

  private java.io.PrintStream yydebugStream = System.err;
  private int yydebug;

  public final java.io.PrintStream getDebugStream() {
    return yydebugStream;
  }

  public final void setDebugStream(java.io.PrintStream stream) {
    yydebugStream = stream;
  }

  public final int getDebugLevel() {
    return yydebug;
  }

  /** Any level above 0 turns the trace on. */
  public final void setDebugLevel(int level) {
    yydebug = level;
  }

  private void yytrace(String line) {
    if (yydebug > 0) yydebugStream.println(line);
  }

  private void yytraceState(int state) {
    if (yydebug <= 0) return;
    StringBuilder stack = new StringBuilder("Stack now");
    for (int at = 0; at <= yytop; ++at) stack.append(' ').append(yySTATE_NUMBERS[yystates[at]]);
    yytrace("Entering state " + yySTATE_NUMBERS[state]);
    yytrace(stack.toString());
  }

  private void yytraceSymbol(String title, int symbol, Object value${locations?, Object where}) {
    if (yydebug <= 0) return;
    yytrace(title + (symbol < yyTERMINALS ? " token " : " nterm ") + SymbolKind.get(symbol).getName() + " ("
        + ${locations?where + ": " + }(value == null ? "(null)" : value) + ")");
  }

  private void yytraceReduction(int slot, int first) {
    if (yydebug <= 0) return;
    yytrace("Reducing stack by rule " + yySLOT_RULES[slot] + " (line " + yySLOT_LINES[slot] + "):");
    for (int at = first; at <= yytop; ++at) {
      yytraceSymbol("   $" + (at - first + 1) + " =", yySTATE_SYMBOLS[yystates[at]], yyvalues[at]${locations?, yyplaces[at]});
    }
  }
