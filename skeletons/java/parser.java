@set all_throws ${scanner?${throws}$:${parse_throws}}
  private static final int YYEMPTY_ = -2, yyGO_ON = 3, yyWAIT = 4;

  private int[] yystates = new int[32];
  private ${Stored}[] yyvalues = new ${Stored}[32];
@if locations
  private ${Location}[] yyplaces = new ${Location}[32];
  private ${Location} yyloc; // That of the rule whose action is running.
  private ${Location} yylloc;
@end
  private int yytop;
  private ${Value} yyval;
  // The token that was read last. Its code is YYEMPTY_ once it is shifted.
  private int yychar = YYEMPTY_;
  private ${Value} yylval;
@if scanner || mends
  private int yybegin, yyend;
  private int yykeyword; // The soft keyword that it was not taken for.
@end
  private int yynerrs;
  private int yyerrstatus_; // The shifts to go until errors are reported again.
@if keeps_states
  // So many states are as the last shift left them. The others are here, from the top down.
  private int yykept, yylostCount;
  private int[] yylost = new int[32];
@end
@if push || tree && !scanner
  private int yypushed = yyNO_TOKEN;
  private boolean yyisPushing;
@end
@if repair
  private yyMender yymender;
@end
@if tree
  private yyBuilder yybuilder;
@end

  private void yystart()${throws} {
    yystates[yytop = 0] = ${start_code};
    yynerrs = yyerrstatus_ = 0;
    yychar = YYEMPTY_;
    yylval = ${no_value};
@if locations
    yylloc = ${scanner?new ${Location}(yyend, yyend)$:new ${Location}((${Position}) null, (${Position}) null)};
@end
@if keeps_states
    yykept = 1;
    yylostCount = 0;
@end
@if repair
    yymender = new yyMender(yyINSERTABLE);
@end
@if tree
    yybuilder = null;
@end
@if trace
    yytrace("Starting parse");
@end
${initial_action}
@if locations
    yyplaces[0] = yylloc;
@end
  }

@if scanner
  /** Returns whether the text is accepted, perhaps after recovery by error rules. */
  public boolean parse(CharSequence text)${all_throws} {
    yysetText(text.toString());
    yystart();
    return yyrun() == YYACCEPT;
  }

  /** The value of the start symbol, once a text has been parsed to its end. */
  @SuppressWarnings({"unchecked", "cast"})
  public final ${start_type} getValue() {
    return (${start_type}) yyvalues[1];
  }
@elif pull
  /** Returns whether the input is accepted, perhaps after recovery by error rules. */
  public boolean parse()${all_throws} {
  @if push || tree
    yyisPushing = false;
  @end
    yystart();
    return yyrun() == YYACCEPT;
  }
@end
@if push
  @if pull

  @end
  /** Starts a new parse. The first token does that too, and so does the one after a parse has ended. */
  public void push_parse_initialize()${throws} {
    yystart();
    yyisPushing = true;
  }

  /** Returns YYPUSH_MORE, YYACCEPT or YYABORT. */
  public int push_parse(int token, ${Value} value${locations?, ${Location} where})${all_throws} {
    if (!yyisPushing) push_parse_initialize();
    yypushed = Math.max(token, 0);
    yylval = value;
  @if locations
    yylloc = where;
  @end
    int status = yyrun();
    yyisPushing = status == yyWAIT;
    return status;
  }
  @if locations

  public int push_parse(int token, ${Value} value, ${Position} where)${all_throws} {
    return push_parse(token, value, new ${Location}(where));
  }
  @end
@end

  /** The next terminal, or yyNO_TOKEN if the parser must wait for one. */
  private int yyread()${all_throws} {
@if scanner
    return yyscan();
@else
  @if pull && push || pull && tree
    if (!yyisPushing) return yypull();
  @end
  @if push || tree
    int code = yypushed;
    yypushed = yyNO_TOKEN;
    return code < 0 ? yyNO_TOKEN : yyterminalOf(code);
  @else
    return yypull();
  @end
@end
  }
@if pull && !scanner

  private int yypull()${lex_throws} {
    int code = yylexer.yylex();
    yylval = yylexer.getLVal();
  @if locations
    yylloc = new ${Location}(yylexer.getStartPos(), yylexer.getEndPos());
  @end
    return yyterminalOf(code);
  }
@end

  /** Makes room for a symbol above the top. */
  private void yygrow() {
    yystates = java.util.Arrays.copyOf(yystates, 2 * yystates.length);
    yyvalues = java.util.Arrays.copyOf(yyvalues, yystates.length);
@if locations
    yyplaces = java.util.Arrays.copyOf(yyplaces, yystates.length);
@end
@if keeps_states
    yylost = java.util.Arrays.copyOf(yylost, yystates.length);
@end
  }

  private int yyshift(int state, ${Stored} value${locations?, ${Location} where}) {
    if (yytop + 2 >= yystates.length) yygrow();
    yystates[++yytop] = state;
    yyvalues[yytop] = value;
@if locations
    yyplaces[yytop] = where;
@end
@if keeps_states
    yykept = yytop + 1;
    yylostCount = 0;
@end
    return state;
  }
@if locations

  /** The location of some symbols on the stack. If there are none, it is empty, after the last. */
  private ${Location} yyspan(int first, int last) {
    return new ${Location}(first <= last ? yyplaces[first].begin : yyplaces[last].end, yyplaces[last].end);
  }
@end

  /** Goes on until the parse ends, or must wait for a token. */
  @SuppressWarnings({"unchecked", "cast"})
  private int yyrun()${all_throws} {
    int terminal = yyNO_TOKEN${lac?, checked = yyNO_TOKEN};
    for (int state = yystates[yytop]; state >= 0;) {
      if (yychar == YYEMPTY_) terminal = ${lac?checked = }yyNO_TOKEN;
@if trace
      yytraceState(state);
@end
      if (state >= yySLOTS) {
        if (terminal < 0) {
@if trace
          yytrace("Reading a token");
@end
          terminal = ${repair?yymender.next()$:yyread()};
          if (terminal < 0) return ${repair?yymender.hasGivenUp ? YYABORT : }yyWAIT;
          yychar = yyTOKEN_CODES[terminal];
        }
@if trace
        yytraceSymbol("Next token is", terminal, yylval${locations?, yylloc});
@end
        if (terminal == yyERROR) {
          // The scanner has reported an error itself.
          terminal = yyINVALID;
          state = yyrecover(yytop${locations?, yylloc});
          continue;
        }
        state = yyactionOf(state, terminal);
@if lac
        if (state >= yyCODES && checked != terminal && !yyfits(checked = terminal)) state = yyCODES;
@end
        if (state < yyCODES) {
@if trace
          yytraceSymbol("Shifting", terminal, yylval${locations?, yylloc});
@end
          yyshift(state, yylval${locations?, yylloc});
          yychar = YYEMPTY_;
          if (yyerrstatus_ > 0) --yyerrstatus_;
          continue;
        }
        state -= yyCODES;
      }
      if (state < yyFIRST_REDUCING) {
        if (state >= yyFIRST_ACCEPTING) return ${repair?yymender.hasFailed ? YYABORT : }YYACCEPT;
@if lac
        checked = yyNO_TOKEN;
@end
        state = yyfail(terminal);
        continue;
      }

@if !trace
      if (yySLOT_RENAMES[state] != 0) {
  @if keeps_states
        if (yykept > yytop) yylost[yylostCount++] = yystates[--yykept];
  @end
        yystates[yytop] = state = yygoto(yystates[yytop - 1], state);
        continue;
      }
@end
      int first = yytop + 1 - yySLOT_LENGTHS[state];
      if (first + 1 >= yystates.length) yygrow();
      yyval = (${Value}) yyvalues[Math.min(first, yytop)];
@if locations
      yyloc = yyspan(first, yytop);
@end
@if trace
      yytraceReduction(state, first);
@end
      int outcome = yyact(state);
      if (outcome == YYERROR) {
@if lac
        checked = yyNO_TOKEN;
@end
        state = yyrecover(first - 1${locations?, yyloc});
        continue;
      }
      if (outcome != yyGO_ON) return ${repair?yymender.hasFailed ? YYABORT : }outcome;
@if trace
      yytraceSymbol("-> $$ =", yySLOT_SYMBOLS[state], yyval${locations?, yyloc});
@end
@if keeps_states
      while (yykept > first) yylost[yylostCount++] = yystates[--yykept];
@end
      yyvalues[yytop = first] = yyval;
@if locations
      yyplaces[first] = yyloc;
@end
      yystates[first] = state = yygoto(yystates[first - 1], state);
    }
    return YYABORT;
  }

  /** Reports the error unless recovery is under way, and recovers. */
  private int yyfail(int terminal) {
    if (yyerrstatus_ == 0) {
@if keeps_states
      yyTrial stack = new yyTrial(yystates, yykept - 1);
      for (int at = yylostCount - 1; at >= 0; --at) stack.push(yylost[at]);
@else
      yyTrial stack = new yyTrial(yystates, yytop);
@end
      Context context = new Context(stack, terminal);
      String message = yymessageOf(context)${openers? + yyopening(stack)};
@for examples
      if (yystates[yytop] == ${example.state} && (terminal == ${example.terminal} || terminal < 0)) message = ${example.message};
@end
      yyreport(context, message);
    } else if (yyerrstatus_ == 3) {
      if (terminal <= yyEND) return -1;
      yychar = YYEMPTY_;
    }
    return yyrecover(yytop${locations?, yylloc});
  }

  private void yyreport(Context context, String message) {
    ++yynerrs;
@if locations
    context.yyplace = yylloc;
@end
@set edits ${repair?context.yyrepair$:java.util.Collections.emptyList()}
@if scanner
    yyerrors.add(yyerrorAt(yybegin, message, ${edits}));
@else
  @if tree
    if (yybuilder != null) {
      yyerrors.add(new SyntaxError(message, yybegin, ${edits}));
      return;
    }
  @end
    yylexer.${errors.custom?reportSyntaxError(context)$:yyerror(${locations?yylloc, }message)};
@end
  }

  /** Pops to an index, and then until a state can shift the token error. Returns the state after that, or -1. */
  private int yyrecover(int from${locations?, ${Location} first}) {
    yyerrstatus_ = 3;
    for (yytop = from; yyactionOf(yystates[yytop], yyERROR) >= yyCODES; --yytop) {
      if (yytop == 0) return -1;
@if locations
      first = yyplaces[yytop];
@end
    }
@if locations
  @if scanner
    yyloc = new ${Location}(first.begin, yylloc.end);
  @else
    // Bison's Java parsers have the two ends this way round.
    yyloc = new ${Location}(yylloc.begin, first.end);
  @end
@end
@if trace
    yytraceSymbol("Shifting", yyERROR, yylval${locations?, yyloc});
@end
    return yyshift(yyactionOf(yystates[yytop], yyERROR), yylval${locations?, yyloc});
  }
