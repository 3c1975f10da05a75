@# The message of a repair, in C and in C++.
/* Writes the message with no final null, unless yyto is null, and returns its length.  With no
   edits, it names only the token that was found.  */
static YYLR_SIZE
yylr_write_repair (char *yyto, int yyfound, const yyedit_t yyedits[], int yycount)
{
  YYLR_SIZE yylength = yylr_append (yyto, 0, YY_("syntax error"));
  int yyi, yyignoring = 0;
  if (yycount == 0)
    return yylr_append (yyto, yylr_append (yyto, yylength, YY_(", unexpected ")), yylr_without_article (yylr_words[yyfound]));
  for (yyi = 0; yyi < yycount; ++yyi)
    {
      const yyedit_action_t yyaction = yyedits[yyi].action, yybefore = yyi ? yyedits[yyi - 1].action : YYEDIT_KEEP;
      const char *yyname = yylr_words[yyedits[yyi].token], *yyjoint = " ";
      if (yybefore == YYEDIT_KEEP && yyaction == YYEDIT_KEEP)
        continue;
      if (yybefore == YYEDIT_KEEP)
        {
          yyignoring = yyaction == YYEDIT_DELETE;
          yylength = yylr_append (yyto, yylength, yyi ? YY_(", then ") : ", ");
          yyjoint = yyignoring ? YY_("unexpected ") : YY_("expected ");
          yyname = yyignoring ? yylr_without_article (yyname) : yyname;
        }
      else if (yybefore == YYEDIT_INSERT && yyaction != YYEDIT_INSERT)
        yyjoint = yyaction == YYEDIT_KEEP ? YY_(" before ") : YY_(" instead of ");
      else if (yyaction == YYEDIT_KEEP)
        continue;
      yylength = yylr_append (yyto, yylr_append (yyto, yylength, yyjoint), yyname);
      if (yyignoring && yyaction == YYEDIT_DELETE && (yyi + 1 == yycount || yyedits[yyi + 1].action == YYEDIT_KEEP))
        yylength = yylr_append (yyto, yylength, YY_(" ignored"));
    }
  return yylength;
}
@if in_memory

/* The same in new memory, or null if there is none.  */
static char *
yylr_repair_message (int yyfound, const yyedit_t yyedits[], int yycount)
{
  char *yymessage = YY_CAST (char *, YYMALLOC (yylr_write_repair (YY_NULLPTR, yyfound, yyedits, yycount) + 1));
  if (yymessage)
    yymessage[yylr_write_repair (yymessage, yyfound, yyedits, yycount)] = '\0';
  return yymessage;
}
@end

