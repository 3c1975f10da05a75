@# What the parser and the scanner share, or in a pure parser its first values.
@if !pure
int yychar;
int yynerrs;
YYSTYPE yylval;
@end
@if pure || glr
static YYSTYPE yyval_default;
@end
@if locations
#if defined ${PREFIX}LTYPE_IS_TRIVIAL && ${PREFIX}LTYPE_IS_TRIVIAL
# define YYLR_AT_START = { 1, 1, 1, 1 }
#else
# define YYLR_AT_START
#endif
  @if pure || glr
static YYLTYPE yyloc_default YYLR_AT_START;
  @end
  @if !pure
YYLTYPE yylloc YYLR_AT_START;
  @end
@end

