@# The parsing function. Its locals have the names that users' code knows.
  int ${class}::parse ()
  {
    enum { YYLR_SCANNING = -1 };
    yylr_stack_t yylr_stack;
    yy_state_t* yyssp = yylr_stack.yystates;
    yy_state_t* yylr_limit;
    symbol_type* yyvsp = yylr_stack.yysymbols;
    symbol_type yyla;   // The lookahead.
    symbol_type yylhs;  // $$ and @$.
@if locations
    symbol_type yyerror_range[3];
@end
    long yylr_next = YYLR_START; // A state, an action or a slot.
    int yylen = 0;      // The length of the rule whose action is running, or YYLR_SCANNING.
    int yynerrs_ = 0;
    int yyerrstatus_ = 0; // The shifts to go until errors are reported again.
    int yyresult;
@if !token_constructor && !old_glr
    int yylr_token_code;
@end
@if lac
    bool yylr_checked = false; // Whether the lookahead has passed yylr_lac.
@end
@if glr
    yyglr_split_t yyglr;
    yyglr_cell_t* yyglr_cell = YY_NULLPTR;
@if lac
    const unsigned char* yyglr_expected = YY_NULLPTR;
    YY_USE (yyglr_expected);
@end
    ${class}& yyparser = *this;
    int& yynerrs = yynerrs_;
    const symbol_kind_type& yytoken = yyla.kind_;
    value_type* const yyvalp = &yylhs.value;
@if locations
    location_type* const yylocp = &yylhs.location;
@end
    YY_USE (yyparser); YY_USE (yynerrs); YY_USE (yytoken); YY_USE (yyvalp);${locations? YY_USE (yylocp);}
@end
@if names_rule
    int yyn = 0;
    YY_USE (yyn);
@end
@if old_glr
    int yychar = ${token.empty};
    value_type& yylval = yyla.value;
    YY_USE (yylval);${token.end_is_named? YY_USE (${token.end});}
@if locations
    location_type& yylloc = yyla.location;
    YY_USE (yylloc);
@end
@end
    YY_USE (yynerrs_);
    *yyssp = YYLR_START;
@if keeps_states
    std::ptrdiff_t yylr_kept = 0, yylr_empties = 0;
    *yylr_stack.yycopy () = YYLR_START;
@end

#if YY_EXCEPTIONS
    try
#endif
    {
    YYCDEBUG << "Starting parse\n";
@if initial_action
${initial_action}
@end
@if locations
    yyvsp->location = yyla.location;
@end

  // The state yylr_next is to go on top of the stack, which may be full then.
  yypushed:
    *yyssp = static_cast<yy_state_t> (yylr_next);
    yylen = 0;
    YYLR_DEBUG_ONLY (YYCDEBUG << "Entering state " << +yylr_state_numbers[yylr_next] << '\n');
    YY_STACK_PRINT ();
    if (YYLR_UNLIKELY (yylr_stack.yystates + yylr_stack.yyroom - 1 <= yyssp))
      {
        const std::ptrdiff_t yyheight = yyssp - yylr_stack.yystates;
        yylr_stack.yygrow ();
        yyssp = yylr_stack.yystates + yyheight;
        yyvsp = yylr_stack.yysymbols + yyheight;
      }
    // One test sends a shift this way when the stack is full, and while recovery counts shifts.
    yylr_limit = yyerrstatus_ ? yylr_stack.yystates : yylr_stack.yystates + yylr_stack.yyroom - 1;

#if YY_EXCEPTIONS
    try
#endif
    {
@if glr
    if (YYGLR_SPLIT)
      goto yyresume;
@end
    if (yylr_next < YYLR_SLOTS)
      goto yyreduce;
    goto yylook;

  // The state yylr_next, on top of the stack, looks at a token.
  yylook:
@if old_glr
    // An action may have changed yychar.
    yyla.kind_ = yychar == ${token.empty} ? symbol_kind::${S}YYEMPTY : yytranslate_ (yychar);
@end
    if (!yyla.empty ())
      goto yydecide;

  yyread:
@include cxx/scan.cc

  yydecide:
    YY_SYMBOL_PRINT ("Next token is", yyla.kind (), yyla);
    if (YYLR_UNLIKELY (yyla.kind () == symbol_kind::${S}YYerror))
      {
        // The scanner has reported an error itself.
@if glr
        goto yyreported;
@else
        yyla.kind_ = symbol_kind::${S}YYUNDEF;
        yylen = 0;
        goto yyscanner_failed;
@end
      }
    YYLR_LOOK_UP (static_cast<long> (yyla.kind ()), 0.5);
    if (YYLR_CODES <= yylr_next)
      {
@if glr
        if (YYLR_UNLIKELY (YYLR_FIRST_SPLIT <= yylr_next))
          goto yysplit;
@end
        yylr_next -= YYLR_CODES;
@if lac
        if (!yylr_checked)
          {
            YYLR_DEBUG_ONLY (YYCDEBUG << "LAC: initial context established for " << yyla.name () << '\n');
            yylr_checked = true;
            if (!yylr_lac (yyssp, yyla.kind ()))
              goto yyerrlab;
          }
@end
        goto yyreduce;
      }

    YY_SYMBOL_PRINT ("Shifting", yyla.kind (), yyla);
    yyvsp[1].move (yyla);
    ++yyvsp;
    *++yyssp = static_cast<yy_state_t> (yylr_next);
@if keeps_states
    YYLR_KEEP_STATES (yylr_stack.yystates, yylr_stack.yycopy ());
@end
@if glr
    YYGLR_NOTE_START (yyssp - yylr_stack.yystates, 1);
@end
@if old_glr
    yychar = ${token.empty};
@end
@if lac
    YY_LAC_DISCARD ("shift");
@end
    if (YYLR_TRACING || YYLR_UNLIKELY (yylr_limit <= yyssp))
      {
        if (yyerrstatus_)
          --yyerrstatus_;
        goto yypushed;
      }
    if (YYLR_SLOTS <= yylr_next)
      goto yyread;

  // Reduce by the rule of the slot yylr_next.
  yyreduce:
@if locations
#if YYLR_LOCATE_ALL
    if (YYLR_UNLIKELY (yylr_next < YYLR_FIRST_REDUCING))
      goto yyspecial;
    yylen = static_cast<int> (yylr_lengths[yylr_next]);
@if names_rule
    YYLR_NOTE_RULE (yylr_next);
@end
    YYLR_LOCATE_NOW (yylen);
#endif
@end
#if ${PREFIX}DEBUG
    if (YYLR_TRACING && YYLR_FIRST_REDUCING <= yylr_next)
      {
        *yycdebug_ << "Reducing stack by rule " << +yylr_rule_numbers[yylr_next] << " (line " << +yylr_lines[yylr_next] << "):\n";
        yylen = static_cast<int> (yylr_lengths[yylr_next]);
        for (int yyi = 1; yyi <= yylen${glr? && yyglr.yyphase != YYGLR_ASKED}; ++yyi)
          YY_SYMBOL_PRINT ("   $" << yyi << " =", yylr_symbols[yyssp[yyi - yylen]], yyvsp[yyi - yylen]);
      }
#endif
    switch (yylr_next)
      {
${rule_cases}
      default:
        YYLR_UNREACHABLE ();
      }
    // The upper bound always holds, but compilers cannot see that and would warn.
    if (YYLR_UNLIKELY (yylr_next < YYLR_FIRST_REDUCING || YYLR_SLOTS <= yylr_next))
      goto yyspecial;
    yylen = static_cast<int> (yylr_lengths[yylr_next]);
@if locations
    YYLR_LOCATE (yylen);
@end
@if values.variant
    {
      const yylr_creator yycreator = { &yylhs.value };
      yylr_for_type (static_cast<symbol_kind_type> (yylr_left_sides[yylr_next]), yycreator);
      yylhs.kind_ = static_cast<symbol_kind_type> (yylr_left_sides[yylr_next]);
    }
@else
    YYLR_FIRST_VALUE (yylen);
@end
    YYLR_USE_LABEL (yychained);
    goto yyreduced;

  // $$ is $1, in a rule of one symbol.
  yychained:
    yylen = 1;
@if locations
    YYLR_LOCATE (1);
    yyvsp->location = yylhs.location;
@end
    yylhs.move (*yyvsp);

  // The end of a reduction, for any rule.  The cases above mostly take a shorter way.
  yyreduced:
@if glr
    if (yyglr.yyphase == YYGLR_ASKED)
      goto yyresume;
@end
    YY_SYMBOL_PRINT ("-> $$ =", yylr_left_sides[yylr_next], yylhs);
@if glr
    if (yylen == 0)
      YYGLR_NOTE_START (yyssp + 1 - yylr_stack.yystates, 0);
@end
@if keeps_states
    yylr_empties += yylen == 0;
@end
    YYPOPSTACK (yylen);
    yylen = 0;
    yyvsp[1].move (yylhs);
    ++yyvsp;
    yylr_next = yylr_goto (*yyssp++, yylr_next);
    goto yypushed;

${rule_gotos}

  // The slot yylr_next accepts, or has no rule.
  yyspecial:
    yylen = 0;
    if (yylr_next < YYLR_FIRST_ACCEPTING)
      goto yyerrlab;
    YYACCEPT;
@if glr

@include cxx/glr_split.cc
@end
    }
#if YY_EXCEPTIONS
    catch (const syntax_error& yyexc)
      {
        YYCDEBUG << "Caught exception: " << yyexc.what () << '\n';
        error (yyexc);
        if (yylen != YYLR_SCANNING)
          YYERROR;
@if locations && glr
        yyla.location = yyexc.location;
@end
      }
    yylen = 0;
@if glr
    // The scanner threw, which is as if it had returned the token error.
    yyla.kind_ = symbol_kind::${S}YYerror;
@if old_glr
    yychar = token::${token.error};
@end
    yylr_next = *yyssp;
    yyglr.yyhas_token = YYGLR_SPLIT;
    goto yypushed;
@else
    goto yyscanner_failed;
@end
#endif

@include cxx/recovery.cc

  yyacceptlab:
    yyresult = 0;
    goto yyreturnlab;

@if glr
  yyexhaustedlab:
    error (${locations?yyla.location, }YY_("memory exhausted"));
    yyresult = 2;
    goto yyreturnlab;

@end
  yyabortlab:
    yyresult = 1;

  yyreturnlab:
    YYLR_USE_LABEL (yyreturn);
  yyreturn:
    yylhs.clear ();
@if glr
    if (YYGLR_SPLIT)
      YYGLR_ABANDON_SPLIT ("Cleanup: popping");
@end
    if (!yyla.empty ())
      yy_destroy_ ("Cleanup: discarding lookahead", yyla.kind (), yyla);
    // An action that ends the parse answers for its own symbols.
    YYPOPSTACK (yylen);
    YY_STACK_PRINT ();
    while (yyssp != yylr_stack.yystates)
      {
        yy_destroy_ ("Cleanup: popping", yylr_symbols[*yyssp], *yyvsp);
        YYPOPSTACK (1);
      }
    return yyresult;
    }
#if YY_EXCEPTIONS
    catch (...)
      {
        // No symbol is printed here, since a printer may be what threw.
        YYCDEBUG << "Exception caught: cleaning lookahead and stack\n";
@if glr
        yylen = 0;
        if (YYGLR_SPLIT)
          YYGLR_ABANDON_SPLIT (YY_NULLPTR);
@end
        if (!yyla.empty ())
          yy_destroy_ (YY_NULLPTR, yyla.kind (), yyla);
        while (yyssp != yylr_stack.yystates)
          {
            yy_destroy_ (YY_NULLPTR, yylr_symbols[*yyssp], *yyvsp);
            YYPOPSTACK (1);
          }
        throw;
      }
#endif
  }
