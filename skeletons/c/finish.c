@# Part of the parsing function: the ways out, which destroy what is left on the stack.
yyacceptlab:
  yyresult = ${repair?yylr_mender.yyfailed$:0};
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
@if repair
  while (yylr_mender.yycount)
    {
      yylr_dequeue (&yylr_mender, YYLR_DROP);
      YYLR_DESTROY ("Cleanup: discarding", YY_CAST (yysymbol_kind_t, yylr_mender.yykind), &yylr_queue[yylr_mender.yyindex].yyvalue, &yylr_queue[yylr_mender.yyindex].yywhere);
    }
@end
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
