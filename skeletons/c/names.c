@# The names of the symbols.
@if errors.detailed || errors.custom
static const char *
yysymbol_name (yysymbol_kind_t yysymbol)
{
  static const char *const yynames[] =
  {
${plain_names}
${token_set_names}
  };
  @if translations
  static const unsigned char yytranslatable[] =
  {
${translatable}
  };
  if (0 <= yysymbol && yytranslatable[yysymbol])
    return _(yynames[yysymbol]);
  @end
  return yysymbol < 0 ? "empty symbol" : yynames[yysymbol];
}
@end
@if errors.simple || errors.verbose || token_table
#if ${PREFIX}DEBUG || ${errors.verbose || token_table?1}${!errors.verbose && !token_table?0}
static const char *const yytname[] =
{
${quoted_names}
${token_set_names}
  YY_NULLPTR
};
  @if errors.simple || errors.verbose

static const char *
yysymbol_name (yysymbol_kind_t yysymbol)
{
  return yysymbol < 0 ? "empty symbol" : yytname[yysymbol];
}
  @end
#endif
@end
