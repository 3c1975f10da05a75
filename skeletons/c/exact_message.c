@# The message of `parse.error exact`.
/* Returns the message, in yybuffer if it fits and else in new memory; or null if there is none.  */
static char *
yy_message (const yypcontext_t *yyctx, char *yybuffer, YYPTRDIFF_T yyroom)
{
  yysymbol_kind_t yylist[YYNTOKENS];
  const int yycount = yypcontext_expected_phrases (yyctx, yylist, YYNTOKENS);
  size_t yylength;
  if (yycount < 0)
    return YY_NULLPTR;
  yylength = yy_write_message (YY_NULLPTR, yysymbol_label, yyctx->yytoken, yylist, yycount);
  if (YY_CAST (size_t, yyroom) <= yylength)
    yybuffer = YY_CAST (char *, YYMALLOC (YY_CAST (YYSIZE_T, yylength + 1)));
  if (yybuffer)
    yybuffer[yy_write_message (yybuffer, yysymbol_label, yyctx->yytoken, yylist, yycount)] = '\0';
  return yybuffer;
}
