@# Part of the parsing function: the scanner or an action has thrown a syntax_error.
  catch (const syntax_error& yyexc)
    {
      YYCDEBUG << "Caught exception: " << yyexc.what () << '\n';
      error (yyexc);
      if (yylen != YYLR_SCANNING)
        YYERROR;
@if scanner
      yyla.clear ();
@end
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
@elif repair
  // The scanner threw, which is as if it had returned the token error.
  yyla.clear ();
  yyla.kind_ = symbol_kind::${S}YYerror;
  yylr_thrown = true;
  yylr_next = *yyssp;
  goto yypushed;
@else
  goto yyscanner_failed;
@end
