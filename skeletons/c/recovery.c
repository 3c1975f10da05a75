@# Part of the parsing function: reporting a syntax error and recovering from it.
yyerrlab:
  yylen = 0;
  yytoken = yychar == ${token.empty} ? ${S}YYEMPTY : YYTRANSLATE (yychar);
@if examples
  if (!yyerrstatus && yylr_example (YYLR_CODE (*yyssp), yytoken))
    {
      ++yynerrs;
      ${report_error}yylr_example (YYLR_CODE (*yyssp), yytoken));
    }
  else
@end
  if (!yyerrstatus)
    {
@if errors.simple
      ++yynerrs;
      ${report_error}YY_("syntax error"));
@else
      yypcontext_t yyctx = { ${keeps_states?yylr_states_at_error (yylr_copy + yylr_kept, yyssp, yytoken)$:yyssp}, yytoken${locations?, &yylloc}${glr && lac?, yyglr_expected}${openers?, YYLR_NO_OPENING}${repair && errors.custom?, YY_NULLPTR, 0} };
  @if errors.custom
      ++yynerrs;
      if (yyreport_syntax_error (&yyctx${scanner?, yyin}${parse.arguments}) == 2)
        YYNOMEM;
  @else
      char yylr_buffer[128];
      char *yymsg;
    @if openers
      yyctx.yyopening = yylr_find_opening (yyctx.yyssp);
      if (0 <= yyctx.yyopening.yydepth)
        yyctx.yyopening.yyline = YY_CAST (unsigned long, YYLOCATION_LINE (yyls[${keeps_states?(yyctx.yyssp == yyssp ? yyssp - yyss : yylr_kept)$:yyssp - yyss} - yyctx.yyopening.yydepth]));
    @end
      yymsg = yylr_message (&yyctx, yylr_buffer, sizeof yylr_buffer);
      ++yynerrs;
      yylr_block = yymsg == yylr_buffer ? YY_NULLPTR : yymsg;
      ${report_error}yymsg ? yymsg : YY_("syntax error"));
      if (!yymsg)
        YYNOMEM;
      if (yylr_block)
        YYFREE (yylr_block);
      yylr_block = YY_NULLPTR;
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
  yyerror_range[1] = ${glr?yyerrstatus == 3 ? *yylsp : }yylloc;
@end
  /* Recovery has already failed with this token, so it goes.  */
  if (yyerrstatus == 3 && yychar == ${token.end})
    YYABORT;
  if (yyerrstatus == 3 && ${token.end} < yychar)
    {
@if glr && locations
      yyerror_range[2] = yylloc;
      YYLLOC_DEFAULT (*yylsp, yyerror_range, 2);
@end
      YYLR_DESTROY ("Error: discarding", yytoken, &yylval, &yylloc);
      yychar = ${token.empty};
@if glr
      /* A GLR parser pops nothing for it, and tries the next token where it is.  */
  @if lac
      yylr_checked = ${token.empty};
  @end
      YYLR_RESUME ();
      goto yyentered;
@end
    }
  goto yyerrlab1;

/* An action said YYERROR, and answers for its own symbols.  */
yyerrorlab:
  YYLR_USE_LABEL (yyerrorlab);
@if glr
  if (yyglr.yyphase == YYGLR_ASKED)
    {
      YYDPRINTF ((stderr, "A stack is rejected by rule %d.\n", YY_CAST (int, yylr_rule_numbers[yylr_next])));
      yyglr.yyrejected = 1;
      goto yyresume;
    }
  if (YYGLR_SPLIT)
    YYGLR_ABANDON_SPLIT ("Error: popping");
@else
  ++yynerrs;
@end
  YYPOPSTACK (yylen);
  YY_STACK_PRINT ();

/* Pop until a state can shift the token error.  */
yyerrlab1:
  yylen = 0;
  yyerrstatus = 3;
@if glr
  YYGLR_NOTE_START (yyssp + 1 - yyss, 0);
@end
  while (YYLR_CODES <= (yylr_next = yylr_error_shift (YYLR_CODE (*yyssp))))
    {
      if (yyssp == yyss)
        YYABORT;
@if locations
      yyerror_range[1] = *yylsp;
@end
      YYLR_DESTROY ("Error: popping", YY_ACCESSING_SYMBOL (*yyssp), yyvsp, yylsp);
      YYPOPSTACK (1);
      YY_STACK_PRINT ();
    }
@if lac
  YY_LAC_DISCARD ("error recovery");
@end
  ++yyssp;
  *++yyvsp = yylval;
@if keeps_states
  YYLR_STORE ();
  YYLR_KEEP_STATES (yyss, yylr_copy);
@end
@if locations
  yyerror_range[2] = yylloc;
  ++yylsp;
  YYLLOC_DEFAULT (*yylsp, yyerror_range, 2);
@end
  YY_SYMBOL_PRINT ("Shifting", ${S}YYerror, yyvsp, yylsp);
  goto yypushed;
