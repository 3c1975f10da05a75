@if errors.exact
  // The tokens that close or separate phrases. A message has them first, and never leaves one out.
  private static final int[] yyCLOSERS = yyunpack(
${closers}
  );
  // What has a %label, with the widest first. For each: the tokens that it stands for.
  private static final String[] yyLABELS = {
${label_texts}
  };
  private static final int[] yyLABEL_STARTS = yyunpack(
${label_starts}
  );
  private static final int[] yyLABEL_TOKENS = yyunpack(
${label_tokens}
  );
@end
  // For each label, a bit for each state where it can begin.
  private static final int[] yyLABEL_STATES = yyunpack(
${label_states}
  );
@if openers
  // For a state that a closing token leads to: how far down the stack its opener lies, and which it is.
  private static final int[] yyOPENER_DISTANCES = yyunpack(
${opener_distances}
  );
  private static final int[] yyOPENER_TOKENS = yyunpack(
${opener_tokens}
  );
@end
@if mends || quotes_literals
  // What a message calls each token.
  private static final String[] yyWORDS = yywords();

  private static String[] yywords() {
    return new String[] {
${token_words}
    };
  }
@end

  /** A stack on which tokens are tried. No action runs, and the parser's own states do not change. */
  private static final class yyTrial {
    final int[] states;
    int top, height, steps;
    int[] above = new int[4];

    yyTrial(int[] states, int top) {
      this.states = states;
      this.top = top;
    }

    yyTrial copy() {
      yyTrial copy = new yyTrial(states, top);
      copy.above = java.util.Arrays.copyOf(above, (copy.height = height) + 4);
      return copy;
    }

    int state() {
      return height > 0 ? above[height - 1] : states[top];
    }

    void push(int state) {
      if (height == above.length) above = java.util.Arrays.copyOf(above, 2 * height);
      above[height++] = state;
    }

    /**
     * Makes the reductions that a token calls for, and returns the action that follows them. With
     * yyNO_TOKEN it stops at a state that needs a token, and returns that. With a label from 0, it
     * fails unless it passes through a state where the label can begin.
     */
    int step(int terminal, int label) {
      // Only a parser that reduces without end needs more room or more steps.
      for (int full = height + ${trial_depth}, left = ${trial_steps} + yySLOTS; left > 0 && height <= full; --left) {
        int state = state(), action = terminal < 0 && state >= yySLOTS ? state : yyactionOf(state, terminal);
        ++steps;
        if (label >= 0 && (yyLABEL_STATES[label * ${label_stride} + state / 8] >> state % 8 & 1) != 0) label = -1;
        if (action < yyCODES + yyFIRST_REDUCING) return label < 0 ? action : yyCODES;
        height -= yySLOT_LENGTHS[action - yyCODES];
        if (height < 0) {
          top += height;
          height = 0;
          left = ${trial_steps} + yySLOTS + 1;
        }
        push(yygoto(state(), action - yyCODES));
      }
      return yyCODES;
    }

    boolean shifts(int terminal, int label) {
      return copy().step(terminal, label) < yyCODES;
    }
  }

  /** Whether the parser's stack would shift a token in the end. */
  private boolean yyfits(int terminal) {
    return yyactionOf(yystates[yytop], terminal) < yyCODES || new yyTrial(yystates, yytop).step(terminal, -1) < yyCODES;
  }

  /** What is known of a syntax error. */
  public static final class Context {
    static final int NTOKENS = yyTERMINALS;

    private final yyTrial yystack;
    private final int yyterminal;
@if locations
    private ${Location} yyplace;
@end
@if repair
    private java.util.List<Edit> yyrepair = java.util.Collections.emptyList();
@end

    private Context(yyTrial stack, int terminal) {
      yystack = stack;
      yyterminal = terminal;
    }

    /** The lookahead, or null if there is none. */
    public SymbolKind getToken() {
      return yyterminal < 0 ? null : SymbolKind.get(yyterminal);
    }
@if locations

    public ${Location} getLocation() {
      return yyplace;
    }
@end
@if repair

    /** The edits that the parser assumes, from the lookahead on. It is empty if it has found no repair. */
    public java.util.List<Edit> getRepair() {
      return yyrepair;
    }
@end

    /** Fills the array, and returns the count, or 0 if there are more than size. With null it only counts. */
    public int getExpectedTokens(SymbolKind[] tokens, int size) {
      return getExpectedTokens(tokens, 0, size);
    }

    /** The same from an index of the array on. */
    public int getExpectedTokens(SymbolKind[] tokens, int first, int size) {
      int count = first;
      for (int terminal = 0; terminal < yyTERMINALS; ++terminal) {
        if (terminal == yyERROR || !yyexpects(terminal)) continue;
        if (tokens != null && count == size) return 0;
        if (tokens != null) tokens[count] = SymbolKind.get(terminal);
        ++count;
      }
      if (tokens != null && count == first && first < size) tokens[first] = null;
      return count - first;
    }

    private boolean yyexpects(int terminal) {
@if exact
      return terminal != yyINVALID && yystack.shifts(terminal, -1);
@else
      // The state names the token, as opposed to reducing or failing on it by default.
      int state = yystack.state(), action = yyactionOf(state, terminal);
      boolean isError = action >= yyCODES && action < yyCODES + yyFIRST_ACCEPTING;
      return !isError && state >= yySLOTS && action != yyROWS[${patterns?3$:2} * (state - yySLOTS) + 1];
@end
    }
  }
@if errors.exact || mends

  private static String yywithoutArticle(String name) {
    return name.replaceFirst("^an? ", "");
  }
@end

@if errors.exact
  private static String yyword(int terminal) {
  @if quotes_literals
    if (yyWORDS[terminal].startsWith("'")) return yyWORDS[terminal];
  @end
    return SymbolKind.get(terminal).getName();
  }

@end
  private static String yymessageOf(Context context) {
@if errors.exact
    java.util.List<String> names = new java.util.ArrayList<>();
    boolean[] isNamed = new boolean[yyTERMINALS];
    for (int label = 0; label < yyLABELS.length; ++label) {
      boolean fits = true, adds = false;
      for (int at = yyLABEL_STARTS[label]; at < yyLABEL_STARTS[label + 1]; ++at) {
        fits = fits && context.yystack.shifts(yyLABEL_TOKENS[at], label);
        adds |= !isNamed[yyLABEL_TOKENS[at]];
      }
      if (!fits || !adds) continue;
      names.add(yyLABELS[label]);
      for (int at = yyLABEL_STARTS[label]; at < yyLABEL_STARTS[label + 1]; ++at) isNamed[yyLABEL_TOKENS[at]] = true;
    }
    int closers = 0;
    for (int terminal = 0; terminal < yyTERMINALS; ++terminal) {
      if (terminal == yyERROR || isNamed[terminal] || !context.yyexpects(terminal)) continue;
      names.add(yyCLOSERS[terminal] != 0 ? closers++ : names.size(), yyword(terminal));
    }
    int shown = Math.max(closers, ${most_expected} - 1);
    if (names.size() > shown + 1) {
      String more = names.size() - shown + " more";
      names.subList(shown, names.size()).clear();
      names.add(more);
    }
    StringBuilder message = new StringBuilder("syntax error");
    if (context.getToken() != null) message.append(", unexpected ").append(yywithoutArticle(yyword(context.getToken().getCode())));
    for (int at = 0; at < names.size(); ++at) {
      message.append(at == 0 ? ", expected " : at + 1 == names.size() ? " or " : ", ").append(names.get(at));
    }
    return message.toString();
@elif errors.simple
    return "syntax error";
@else
    if (context.getToken() == null) return "syntax error";
    SymbolKind[] expected = new SymbolKind[4];
    StringBuilder message = new StringBuilder("syntax error, unexpected " + context.getToken().getName());
    for (int at = 0, count = context.getExpectedTokens(expected, expected.length); at < count; ++at) {
      message.append(at == 0 ? ", expecting " : " or ").append(expected[at].getName());
    }
    return message.toString();
@end
  }
@if openers

  /** Says which token an expected closing token would close: the innermost one. */
  private String yyopening(yyTrial stack) {
    int innermost = 0;
    String words = "";
    for (int terminal = 0; terminal < yyTERMINALS; ++terminal) {
      yyTrial trial = stack.copy();
      int state = trial.step(terminal, -1);
      if (state >= yyCODES || yyOPENER_DISTANCES[state] == 0) continue;
      int at = trial.top + trial.height + 1 - yyOPENER_DISTANCES[state];
      if (at <= innermost) continue;
      innermost = at;
      words = "; " + yy${spoken}[terminal] + " is needed to close " + yy${spoken}[yyOPENER_TOKENS[state]] + " at line ";
    }
    return innermost == 0 ? words : words + ${scanner?yyerrorAt(yyplaces[innermost].begin, "", null).line$:yylexer.getLine(yyplaces[innermost])};
  }
@end
