@# Part of the parsing function: reporting a syntax error and recovering from it.
  yyerrlab:
    yylen = 0;
    if (!yyerrstatus_)
      {
        ++yynerrs_;
@if errors.simple
        error (${locations?yyla.location, }YY_("syntax error"));
@else
        const context yyctx (*this, yyla, ${keeps_states?yy_states_at_error (yystack.yycopy () + yykept, yyssp, yyla.kind ())}${!keeps_states?yyssp}${glr && lac?, yyexpected});
@if errors.custom
        report_syntax_error (yyctx);
@else
        error (${locations?yyla.location, }yysyntax_error_ (yyctx));
@end
@end
      }
@if glr

  yyreported:
@end
@if glr && lac
    yyexpected = YY_NULLPTR;
@end
@if locations
    yyerror_range[1].location = ${glr?yyerrstatus_ == 3 ? yyvsp->location : }yyla.location;
@end
    // Recovery has already failed with this token, so it goes.
    if (yyerrstatus_ == 3 && yyla.kind () == symbol_kind::${S}YYEOF)
      YYABORT;
    if (yyerrstatus_ == 3 && !yyla.empty ())
      {
@if glr && locations
        yyerror_range[2].location = yyla.location;
        YYLLOC_DEFAULT (yyvsp->location, yyerror_range, 2);
@end
        yy_destroy_ ("Error: discarding", yyla.kind (), yyla);
        yyclearin;
@if glr
        // A GLR parser pops nothing for it, and tries the next token where it is.
@if lac
        yychecked = false;
@end
        yyn = *yyssp;
        goto yypushed;
@end
      }
@if !glr

  yyscanner_failed:
@end
    goto yyrecover;

  // An action said YYERROR, and answers for its own symbols.
  yyerrorlab:
    if (false)
      YYERROR; // The label counts as used even if no action uses it.
    yylhs.clear ();
@if glr
    if (yyglr.yyphase == YYASKED)
      {
        YY_DEBUG_ONLY (YYCDEBUG << "A stack is rejected by rule " << +yyrule_numbers[yyn] << ".\n");
        yyglr.yyrejected = 1;
        yyn = *yyssp;
        goto yypushed;
      }
    if (YY_SPLIT)
      YY_ABANDON_SPLIT ("Error: popping");
@end
    YYPOPSTACK (yylen);
    yylen = 0;
    YY_STACK_PRINT ();

  // Pop until a state can shift the token error.
  yyrecover:
    yyerrstatus_ = 3;
@if glr
    YY_NOTE_START (yyssp + 1 - yystack.yystates, 0);
@end
    while (YYNCODES <= (yyn = yy_error_shift (*yyssp)))
      {
        if (yyssp == yystack.yystates)
          YYABORT;
@if locations
        yyerror_range[1].location = yyvsp->location;
@end
        yy_destroy_ ("Error: popping", yystos[*yyssp], *yyvsp);
        YYPOPSTACK (1);
        YY_STACK_PRINT ();
      }
@if lac
    YY_LAC_DISCARD ("error recovery");
@end
@if locations
    yyerror_range[2].location = yyla.location;
    YYLLOC_DEFAULT (yyvsp[1].location, yyerror_range, 2);
@end
@if values.variant
    {
      const yy_creator yycreator = { &yyvsp[1].value };
      yyfor_type_ (symbol_kind::${S}YYerror, yycreator);
      yyvsp[1].kind_ = symbol_kind::${S}YYerror;
    }
@else
    yyvsp[1].value = ${glr?yyla.value}${!glr?value_type ()};
@end
    YY_SYMBOL_PRINT ("Shifting", symbol_kind::${S}YYerror, yyvsp[1]);
    ++yyvsp;
    ++yyssp;
@if keeps_states
    *yyssp = static_cast<yy_state_t> (yyn);
    YY_KEEP_STATES (yystack.yystates, yystack.yycopy ());
@end
    goto yypushed;
