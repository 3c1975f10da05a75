@# Part of the parsing function: reporting a syntax error and recovering from it.
yyerrlab:
  yylen = 0;
  yytoken = yychar == ${token.empty} ? ${S}YYEMPTY : YYTRANSLATE (yychar);
  if (!yyerrstatus)
    {
@if errors.simple
      ++yynerrs;
      yyerror (${error_arguments}YY_("syntax error"));
@else
      yypcontext_t yyctx = { ${keeps_states?yy_states_at_error (yyks + yykept, yyssp, yytoken)}${!keeps_states?yyssp}, yytoken${locations?, &yylloc}${glr && lac?, yyexpected} };
@if errors.custom
      ++yynerrs;
      if (yyreport_syntax_error (&yyctx${parse.arguments}) == 2)
        YYNOMEM;
@else
      char yybuffer[128];
      char *yymsg = yy_message (&yyctx, yybuffer, sizeof yybuffer);
      ++yynerrs;
      yyerror (${error_arguments}yymsg ? yymsg : YY_("syntax error"));
      if (!yymsg)
        YYNOMEM;
      if (yymsg != yybuffer)
        YYFREE (yymsg);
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
      YY_DESTROY ("Error: discarding", yytoken, &yylval, &yylloc);
      yychar = ${token.empty};
@if glr
      /* A GLR parser pops nothing for it, and tries the next token where it is.  */
@if lac
      yychecked = ${token.empty};
@end
      yyn = *yyssp;
      goto yyentered;
@end
    }
  goto yyrecover;

/* An action said YYERROR, and answers for its own symbols.  */
yyerrorlab:
  if (0)
    YYERROR; /* The label counts as used even if no action uses it.  */
@if glr
  if (yyglr.yyphase == YYASKED)
    {
      YYDPRINTF ((stderr, "A stack is rejected by rule %d.\n", YY_CAST (int, yyrule_numbers[yyn])));
      yyglr.yyrejected = 1;
      goto yyresume;
    }
  if (YY_SPLIT)
    YY_ABANDON_SPLIT ("Error: popping");
@else
  ++yynerrs;
@end
  YYPOPSTACK (yylen);
  YY_STACK_PRINT ();

/* Pop until a state can shift the token error.  */
yyrecover:
  yylen = 0;
  yyerrstatus = 3;
@if glr
  YY_NOTE_START (yyssp + 1 - yyss, 0);
@end
  while (YYNCODES <= (yyn = yy_error_shift (*yyssp)))
    {
      if (yyssp == yyss)
        YYABORT;
@if locations
      yyerror_range[1] = *yylsp;
@end
      YY_DESTROY ("Error: popping", YY_ACCESSING_SYMBOL (*yyssp), yyvsp, yylsp);
      YYPOPSTACK (1);
      YY_STACK_PRINT ();
    }
@if lac
  YY_LAC_DISCARD ("error recovery");
@end
  ++yyssp;
  *++yyvsp = yylval;
@if keeps_states
  *yyssp = YY_CAST (yy_state_t, yyn);
  YY_KEEP_STATES (yyss, yyks);
@end
@if locations
  yyerror_range[2] = yylloc;
  ++yylsp;
  YYLLOC_DEFAULT (*yylsp, yyerror_range, 2);
@end
  YY_SYMBOL_PRINT ("Shifting", ${S}YYerror, yyvsp, yylsp);
  goto yypushed;
