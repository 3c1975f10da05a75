@# The parsing function. Its locals have the names that users' code knows.
  int ${class}::parse ()
  {
    enum { YYSCANNING = -1 };
    yy_stack_t yystack;
    yy_state_t* yyssp = yystack.yystates;
    yy_state_t* yylimit;
    symbol_type* yyvsp = yystack.yysymbols;
    symbol_type yyla;   // The lookahead.
    symbol_type yylhs;  // $$ and @$.
@if locations
    symbol_type yyerror_range[3];
@end
    long yyn = YYSTART; // A state, an action or a slot.
    int yylen = 0;      // The length of the rule whose action is running, or YYSCANNING.
    int yynerrs_ = 0;
    int yyerrstatus_ = 0; // The shifts to go until errors are reported again.
    int yyresult;
@if !token_constructor && !old_glr
    int yycode;
@end
@if lac
    bool yychecked = false; // Whether the lookahead has passed yylac_.
@end
@if glr
    yy_split_t yyglr;
    yyglr_cell_t* yycell = YY_NULLPTR;
@if lac
    const unsigned char* yyexpected = YY_NULLPTR;
@end
    ${class}& yyparser = *this;
    int& yynerrs = yynerrs_;
    const symbol_kind_type& yytoken = yyla.kind_;
    YY_USE (yyparser); YY_USE (yynerrs); YY_USE (yytoken);
@end
@if old_glr
    int yychar = ${token.empty};
    value_type& yylval = yyla.value;
    YY_USE (yylval);
@if locations
    location_type& yylloc = yyla.location;
    YY_USE (yylloc);
@end
@end
    YY_USE (yynerrs_);
    *yyssp = YYSTART;
@if keeps_states
    std::ptrdiff_t yykept = 0, yyempties = 0;
    *yystack.yycopy () = YYSTART;
@end

#if YY_EXCEPTIONS
    try
#endif
    {
    YYCDEBUG << "Starting parse\n";
${initial_action}
@if locations
    yyvsp->location = yyla.location;
@end

  // The state yyn is to go on top of the stack, which may be full then.
  yypushed:
    *yyssp = static_cast<yy_state_t> (yyn);
    yylen = 0;
    YY_DEBUG_ONLY (YYCDEBUG << "Entering state " << +yystate_numbers[yyn] << '\n');
    YY_STACK_PRINT ();
    if (YY_UNLIKELY (yystack.yystates + yystack.yyroom - 1 <= yyssp))
      {
        const std::ptrdiff_t yyheight = yyssp - yystack.yystates;
        yystack.yygrow ();
        yyssp = yystack.yystates + yyheight;
        yyvsp = yystack.yysymbols + yyheight;
      }
    // One test sends a shift this way when the stack is full, and while recovery counts shifts.
    yylimit = yyerrstatus_ ? yystack.yystates : yystack.yystates + yystack.yyroom - 1;

#if YY_EXCEPTIONS
    try
#endif
    {
@if glr
    if (YY_SPLIT)
      goto yyresume;
@end
    if (yyn < YYNSLOTS)
      goto yyreduce;
    goto yylook;

  // The state yyn, on top of the stack, looks at a token.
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
    if (YY_UNLIKELY (yyla.kind () == symbol_kind::${S}YYerror))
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
    YY_LOOK_UP (static_cast<long> (yyla.kind ()), 0.5);
    if (YYNCODES <= yyn)
      {
@if glr
        if (YY_UNLIKELY (YYFIRST_SPLIT <= yyn))
          goto yysplit;
@end
        yyn -= YYNCODES;
@if lac
        if (!yychecked)
          {
            YYCDEBUG << "LAC: initial context established for " << yyla.name () << '\n';
            yychecked = true;
            if (!yylac_ (yyssp, yyla.kind ()))
              goto yyerrlab;
          }
@end
        goto yyreduce;
      }

    YY_SYMBOL_PRINT ("Shifting", yyla.kind (), yyla);
    yyvsp[1].move (yyla);
    ++yyvsp;
    *++yyssp = static_cast<yy_state_t> (yyn);
@if keeps_states
    YY_KEEP_STATES (yystack.yystates, yystack.yycopy ());
@end
@if glr
    YY_NOTE_START (yyssp - yystack.yystates, 1);
@end
@if old_glr
    yychar = ${token.empty};
@end
@if lac
    YY_LAC_DISCARD ("shift");
@end
    if (YY_TRACING || YY_UNLIKELY (yylimit <= yyssp))
      {
        if (yyerrstatus_)
          --yyerrstatus_;
        goto yypushed;
      }
    if (YYNSLOTS <= yyn)
      goto yyread;

  // Reduce by the rule of the slot yyn.
  yyreduce:
@if locations
#if YY_LOCATE_ALL
    if (YY_UNLIKELY (yyn < YYFIRST_REDUCING))
      goto yyspecial;
    yylen = static_cast<int> (yyr2[yyn]);
    YY_LOCATE_NOW (yylen);
#endif
@end
#if ${PREFIX}DEBUG
    if (YY_TRACING && YYFIRST_REDUCING <= yyn)
      {
        *yycdebug_ << "Reducing stack by rule " << +yyrule_numbers[yyn] << " (line " << +yyrline[yyn] << "):\n";
        yylen = static_cast<int> (yyr2[yyn]);
        for (int yyi = 1; yyi <= yylen${glr? && yyglr.yyphase != YYASKED}; ++yyi)
          YY_SYMBOL_PRINT ("   $" << yyi << " =", yystos[yyssp[yyi - yylen]], yyvsp[yyi - yylen]);
      }
#endif
    switch (yyn)
      {
${rule_cases}
      default:
        YY_UNREACHABLE ();
      }
    // The upper bound always holds, but compilers cannot see that and would warn.
    if (YY_UNLIKELY (yyn < YYFIRST_REDUCING || YYNSLOTS <= yyn))
      goto yyspecial;
    yylen = static_cast<int> (yyr2[yyn]);
@if locations
    YY_LOCATE (yylen);
@end
@if values.variant
    {
      const yy_creator yycreator = { &yylhs.value };
      yyfor_type_ (static_cast<symbol_kind_type> (yyr1[yyn]), yycreator);
      yylhs.kind_ = static_cast<symbol_kind_type> (yyr1[yyn]);
    }
@else
    YY_FIRST_VALUE (yylen);
@end
    if (yyn != 0)
      goto yyreduced;
    goto yychained; // The label counts as used even if no rule is a chain.

  // $$ is $1, in a rule of one symbol.
  yychained:
    yylen = 1;
@if locations
    YY_LOCATE (1);
    yyvsp->location = yylhs.location;
@end
    yylhs.move (*yyvsp);

  // The end of a reduction, for any rule.  The cases above mostly take a shorter way.
  yyreduced:
@if glr
    if (yyglr.yyphase == YYASKED)
      goto yyresume;
@end
    YY_SYMBOL_PRINT ("-> $$ =", yyr1[yyn], yylhs);
@if glr
    if (yylen == 0)
      YY_NOTE_START (yyssp + 1 - yystack.yystates, 0);
@end
@if keeps_states
    yyempties += yylen == 0;
@end
    YYPOPSTACK (yylen);
    yylen = 0;
    yyvsp[1].move (yylhs);
    ++yyvsp;
    yyn = yy_goto (*yyssp++, yyn);
    goto yypushed;

${rule_gotos}

  // The slot yyn accepts, or has no rule.
  yyspecial:
    yylen = 0;
    if (yyn < YYFIRST_ACCEPTING)
      goto yyerrlab;
    YYACCEPT;
@if glr

@include cxx/glr_split.cc
@end
    }
#if YY_EXCEPTIONS
    catch (const syntax_error& yyexception)
      {
        YYCDEBUG << "Caught exception: " << yyexception.what () << '\n';
        error (yyexception);
        if (yylen != YYSCANNING)
          YYERROR;
@if locations && glr
        yyla.location = yyexception.location;
@end
      }
#endif
    yylen = 0;
@if glr
    // The scanner threw, which is as if it had returned the token error.
    yyla.kind_ = symbol_kind::${S}YYerror;
@if old_glr
    yychar = token::${token.error};
@end
    yyn = *yyssp;
    yyglr.yyhas_token = YY_SPLIT;
    goto yypushed;
@else
    goto yyscanner_failed;
@end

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
    yylhs.clear ();
@if glr
    if (YY_SPLIT)
      YY_ABANDON_SPLIT ("Cleanup: popping");
@end
    if (!yyla.empty ())
      yy_destroy_ ("Cleanup: discarding lookahead", yyla.kind (), yyla);
    // An action that ends the parse answers for its own symbols.
    YYPOPSTACK (yylen);
    YY_STACK_PRINT ();
    while (yyssp != yystack.yystates)
      {
        yy_destroy_ ("Cleanup: popping", yystos[*yyssp], *yyvsp);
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
        if (YY_SPLIT)
          YY_ABANDON_SPLIT (YY_NULLPTR);
@end
        if (!yyla.empty ())
          yy_destroy_ (YY_NULLPTR, yyla.kind (), yyla);
        while (yyssp != yystack.yystates)
          {
            yy_destroy_ (YY_NULLPTR, yystos[*yyssp], *yyvsp);
            YYPOPSTACK (1);
          }
        throw;
      }
#endif
  }
