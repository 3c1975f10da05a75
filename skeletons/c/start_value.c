@# Part of the parsing function: accepting, where the grammar has several start symbols.
  /* The start symbol's value is the caller's now.  */
  yylen = 3;
@if locations
#if YYLR_LOCATE_ALL
  YYLR_LOCATE_NOW (yylen);
  YY_REDUCE_PRINT ();
#endif
@end
  *yylr_outcome = yyvsp[-1];
