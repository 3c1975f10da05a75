@# Part of the parsing function: reporting a syntax error and recovering from it.
yyerrlab:
  yylen = 0;
@if examples
  if (!yyerrstatus_ && yylr_example (YYLR_CODE (*yyssp), yyla.kind ()))
    {
      ++yynerrs_;
      error (${locations?yyla.location, }yylr_example (YYLR_CODE (*yyssp), yyla.kind ()));
    }
  else
@end
  if (!yyerrstatus_)
    {
      ++yynerrs_;
@if errors.simple
      error (${locations?yyla.location, }YY_("syntax error"));
@else
      const yy_state_t* yylr_top = ${keeps_states?yylr_states_at_error (yylr_stack.yycopy () + yylr_kept, yyssp, yyla.kind ())$:yyssp};
      context yyctx (*this, yyla, yylr_top${glr && lac?, yyglr_expected});
  @if openers
      yylr_opening_t yylr_opening = yylr_find_opening (yylr_top);
      if (0 <= yylr_opening.yydepth)
        yylr_opening.yyline = static_cast<unsigned long> (YYLOCATION_LINE (yylr_stack.yysymbols[${keeps_states?(yylr_top == yyssp ? yyssp - yylr_stack.yystates : yylr_kept)$:yyssp - yylr_stack.yystates} - yylr_opening.yydepth].location));
      yyctx.yyopening_ = &yylr_opening;
  @end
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
  yyglr_expected = YY_NULLPTR;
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
      yylr_checked = false;
  @end
      yylr_next = *yyssp;
      goto yypushed;
@end
    }
@if !glr

yyscanner_failed:
@end
  goto yyerrlab1;

// An action said YYERROR, and answers for its own symbols.
yyerrorlab:
  YYLR_USE_LABEL (yyerrorlab);
  yylhs.clear ();
@if glr
  if (yyglr.yyphase == YYGLR_ASKED)
    {
      YYLR_DEBUG_ONLY (YYCDEBUG << "A stack is rejected by rule " << +yylr_rule_numbers[yylr_next] << ".\n");
      yyglr.yyrejected = 1;
      yylr_next = *yyssp;
      goto yypushed;
    }
  if (YYGLR_SPLIT)
    YYGLR_ABANDON_SPLIT ("Error: popping");
@end
  YYPOPSTACK (yylen);
  yylen = 0;
  YY_STACK_PRINT ();

// Pop until a state can shift the token error.
yyerrlab1:
  yylhs.clear ();
  yylen = 0;
  yyerrstatus_ = 3;
@if glr
  YYGLR_NOTE_START (yyssp + 1 - yylr_stack.yystates, 0);
@end
  while (YYLR_CODES <= (yylr_next = yylr_error_shift (*yyssp)))
    {
      if (yyssp == yylr_stack.yystates)
        YYABORT;
@if locations
      yyerror_range[1].location = yyvsp->location;
@end
      yy_destroy_ ("Error: popping", yylr_symbols[*yyssp], *yyvsp);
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
    const yylr_creator yycreator = { &yyvsp[1].value };
    yylr_for_type (symbol_kind::${S}YYerror, yycreator);
    yyvsp[1].kind_ = symbol_kind::${S}YYerror;
  }
@else
  yyvsp[1].value = ${glr?yyla.value$:value_type ()};
@end
  YY_SYMBOL_PRINT ("Shifting", symbol_kind::${S}YYerror, yyvsp[1]);
  ++yyvsp;
  ++yyssp;
@if keeps_states
  *yyssp = static_cast<yy_state_t> (yylr_next);
  YYLR_KEEP_STATES (yylr_stack.yystates, yylr_stack.yycopy ());
@end
  goto yypushed;
