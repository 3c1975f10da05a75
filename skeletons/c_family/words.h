@# Putting messages together, in C and in C++. A message is written twice: first to null, for its length.
@if quotes_literals || repair && !errors.custom || repair && tree || tree && !errors.exact
/* What a message calls each token.  */
static const char *const yylr_words[] =
{
${token_words}
};

@end
static YYLR_SIZE
yylr_append (char *yyto, YYLR_SIZE yylength, const char *yywords)
{
  for (; *yywords; ++yywords, ++yylength)
    if (yyto)
      yyto[yylength] = *yywords;
  return yylength;
}

static const char *
yylr_without_article (const char *yywords)
{
  const int yyarticle = yywords[0] != 'a' ? 0 : yywords[1] == 'n' ? 2 : 1;
  return yyarticle && yywords[yyarticle] == ' ' ? yywords + yyarticle + 1 : yywords;
}

