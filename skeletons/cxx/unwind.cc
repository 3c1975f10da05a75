@# Part of the parsing function: the user's code has thrown something else than a syntax_error.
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
@if repair
      while (yylr_mender.yycount)
        {
          yylr_dequeue (&yylr_mender, YYLR_DROP);
          yy_destroy_ (YY_NULLPTR, yylr_mender.yykind, yylr_queue[yylr_mender.yyindex]);
        }
@end
      while (yyssp != yylr_stack.yystates)
        {
          yy_destroy_ (YY_NULLPTR, yylr_symbols[*yyssp], *yyvsp);
          YYPOPSTACK (1);
        }
      throw;
    }
