@# Part of the parsing function: the ways out, which destroy what is left on the stack.
yyacceptlab:
  yyresult = ${repair?yylr_mender.yyfailed$:0};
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
@if repair
  while (yylr_mender.yycount)
    {
      yylr_dequeue (&yylr_mender, YYLR_DROP);
      yy_destroy_ ("Cleanup: discarding", yylr_mender.yykind, yylr_queue[yylr_mender.yyindex]);
    }
@end
  // An action that ends the parse answers for its own symbols.
  YYPOPSTACK (yylen);
  YY_STACK_PRINT ();
  while (yyssp != yylr_stack.yystates)
    {
      yy_destroy_ ("Cleanup: popping", yylr_symbols[*yyssp], *yyvsp);
      YYPOPSTACK (1);
    }
  return yyresult;
