@# Part of the parsing function. An attribute would do, but Clang warns when what has one is used.
  /* These are there for the grammar's code, which need not use them.  */
  YY_USE (yylr_block);
@if errors.simple && !token_table
#if ${PREFIX}DEBUG
  YY_USE (yysymbol_name);
#endif
@else
  YY_USE (yysymbol_name);
@end
@if !errors.simple
  YY_USE (yypcontext_token); YY_USE (yypcontext_expected_tokens);${locations? YY_USE (yypcontext_location);}
@end
@if repair && errors.custom
  YY_USE (yypcontext_repair);
@end
@if exact
  YY_USE (yypcontext_expected_phrases); YY_USE (yysymbol_label);
@end
@if push && !errors.simple
  YY_USE (yypstate_expected_tokens);${exact? YY_USE (yypstate_expected_phrases);}
@end
@if errors.verbose || errors.detailed && !errors.exact
#ifndef yystpcpy
  YY_USE (yystpcpy);
#endif
@end
@if glr
  YY_USE (yyvalp);${locations? YY_USE (yylocp);}${lac? YY_USE (yyglr_expected);}
@end
@if names_rule
  YY_USE (yyn);
@end
@if bison_tables
  YY_USE (yystate); YY_USE (yypact); YY_USE (yydefact); YY_USE (yypgoto); YY_USE (yydefgoto);
  YY_USE (yytable); YY_USE (yycheck); YY_USE (yystos); YY_USE (yyr1); YY_USE (yyr2); YY_USE (yyrline);
@end
