@# What the parser and the scanner share, or in a pure parser its first values.
@if !pure
int yychar;
int yynerrs;
YYSTYPE yylval;
@else
static YYSTYPE yyval_default;
@end
@if locations
${pure?static YYLTYPE yyloc_default}${!pure?YYLTYPE yylloc}
#if defined ${PREFIX}LTYPE_IS_TRIVIAL && ${PREFIX}LTYPE_IS_TRIVIAL
  = { 1, 1, 1, 1 }
#endif
;
@end

