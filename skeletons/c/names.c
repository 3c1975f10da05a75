@# The names of the symbols.
@if errors.detailed || errors.custom
YY_ATTRIBUTE_UNUSED static const char *
yysymbol_name (yysymbol_kind_t yysymbol)
{
  static const char *const yynames[] =
  {
${plain_names}
  };
@if translations
  static const unsigned char yytranslatable[] =
  {
${translatable}
  };
  if (yytranslatable[yysymbol])
    return _(yynames[yysymbol]);
@end
  return yynames[yysymbol];
}
@end
@if errors.simple || errors.verbose || token_table
#if ${PREFIX}DEBUG || ${errors.verbose || token_table?1}${!errors.verbose && !token_table?0}
YY_ATTRIBUTE_UNUSED static const char *const yytname[] =
{
${quoted_names}
  YY_NULLPTR
};
@if errors.simple || errors.verbose

YY_ATTRIBUTE_UNUSED static const char *
yysymbol_name (yysymbol_kind_t yysymbol)
{
  return yytname[yysymbol];
}
@end
#endif
@end
