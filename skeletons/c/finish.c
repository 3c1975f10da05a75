@# Part of the parsing function: the ways out, which destroy what is left on the stack.
yyacceptlab:
  yyresult = 0;
  goto yyreturnlab;

yyabortlab:
  yyresult = 1;
  goto yyreturnlab;

yyexhaustedlab:
  ${report_error}YY_("memory exhausted"));
  yyresult = 2;

yyreturnlab:
@if glr
  if (YYGLR_SPLIT)
    YYGLR_ABANDON_SPLIT ("Cleanup: popping");
@end
  if (yychar != ${token.empty})
    YYLR_DESTROY ("Cleanup: discarding lookahead", YYTRANSLATE (yychar), &yylval, &yylloc);
  /* An action that ends the parse answers for its own symbols.  */
  YYPOPSTACK (yylen);
  YY_STACK_PRINT ();
  for (; yyssp != yyss; YYPOPSTACK (1))
    YYLR_DESTROY ("Cleanup: popping", YY_ACCESSING_SYMBOL (*yyssp), yyvsp, yylsp);
@if push
  yyps->yyphase = YYLR_FINISHED;

yysuspend:
  yyps->yyssp = yyssp;
  yyps->yyvsp = yyvsp;
  @if locations
  yyps->yylsp = yylsp;
  @end
  @if bison_tables
  yyps->yystate = *yyssp;
  @end
@end
