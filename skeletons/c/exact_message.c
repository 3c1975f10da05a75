@# The message of `parse.error exact`.
/* Returns the message, in yylr_buffer if it fits and else in new memory; or null if there is none.  */
static char *
yylr_message (const yypcontext_t *yyctx, char *yylr_buffer, YYPTRDIFF_T yyroom)
{
  yysymbol_kind_t yylist[YYNTOKENS];
  const int yycount = yypcontext_expected_phrases (yyctx, yylist, YYNTOKENS);
  YYLR_SIZE yylength;
  if (yycount < 0)
    return YY_NULLPTR;
  yylength = yylr_write_message (YY_NULLPTR, yysymbol_label, yyctx->yytoken, yylist, yycount);
@if openers
  yylength = yylr_write_opening (YY_NULLPTR, yylength, yysymbol_label, &yyctx->yyopening);
@end
  if (YY_CAST (YYLR_SIZE, yyroom) <= yylength)
    yylr_buffer = YY_CAST (char *, YYMALLOC (yylength + 1));
  if (!yylr_buffer)
    return YY_NULLPTR;
  yylength = yylr_write_message (yylr_buffer, yysymbol_label, yyctx->yytoken, yylist, yycount);
@if openers
  yylength = yylr_write_opening (yylr_buffer, yylength, yysymbol_label, &yyctx->yyopening);
@end
  yylr_buffer[yylength] = '\0';
  return yylr_buffer;
}
