@# The message of `parse.error verbose` and `detailed`.
#ifndef yystrlen
static YYPTRDIFF_T
yystrlen (const char *yystring)
{
  const char *yyend = yystring;
  while (*yyend)
    ++yyend;
  return yyend - yystring;
}
#endif

#ifndef yystpcpy
static char *
yystpcpy (char *yyto, const char *yyfrom)
{
  while ((*yyto = *yyfrom++) != '\0')
    ++yyto;
  return yyto;
}
#endif

@if errors.verbose
#ifndef yytnamerr
/* Writes a name of yytname to yyto, unless that is null, and returns its length.  An alias loses
   its quotes, unless it holds an apostrophe, a comma, or an escape other than a backslash's.  */
static YYPTRDIFF_T
yytnamerr (char *yyto, const char *yyname)
{
  const char *yyend = yyname + 1;
  YYPTRDIFF_T yylength = 0;
  while (*yyname == '"' && *yyend != '"' && *yyend != '\'' && *yyend != ','
         && (*yyend != '\\' || yyend[1] == '\\'))
    yyend += *yyend == '\\' ? 2 : 1;
  if (*yyname != '"' || *yyend != '"')
    return yyto ? yystpcpy (yyto, yyname) - yyto : yystrlen (yyname);
  for (++yyname; yyname < yyend; yyname += *yyname == '\\' ? 2 : 1, ++yylength)
    if (yyto)
      yyto[yylength] = *yyname;
  if (yyto)
    yyto[yylength] = '\0';
  return yylength;
}
#endif

#define YYLR_NAME_LENGTH(Kind) YY_CAST (YYPTRDIFF_T, yytnamerr (YY_NULLPTR, yytname[Kind]))
#define YYLR_PUT_NAME(To, Kind) ((To) + yytnamerr (To, yytname[Kind]))
@else
#define YYLR_NAME_LENGTH(Kind) YY_CAST (YYPTRDIFF_T, yystrlen (yysymbol_name (Kind)))
#define YYLR_PUT_NAME(To, Kind) yystpcpy (To, yysymbol_name (Kind))
@end

@include c_family/formats.h

/* The user's yystrlen and yytnamerr may return any type.  */
YY_IGNORE_USELESS_CAST_BEGIN

/* Returns the message, in yylr_buffer if it fits and else in new memory; or null if there is none.
   All names are measured before any is written, since a user's yytnamerr may count on that.  */
static char *
yylr_message (const yypcontext_t *yyctx, char *yylr_buffer, YYPTRDIFF_T yyroom)
{
  yysymbol_kind_t yynamed[5];
  int yycount = 0;
  int yyi;
  const char *yyformat;
  YYPTRDIFF_T yysize;
  char *yyend;
  if (yyctx->yytoken != ${S}YYEMPTY)
    {
@if lac
      YYDPRINTF ((stderr, "Constructing syntax error message\n"));
@end
      yynamed[0] = yyctx->yytoken;
      yycount = 1 + yypcontext_expected_tokens (yyctx, yynamed + 1, 4);
      if (yycount < 0)
        return YY_NULLPTR;
@if lac
      if (yycount == 1)
        YYDPRINTF ((stderr, "No expected tokens.\n"));
@end
    }
  yyformat = yylr_message_format (yycount);
  yysize = YY_CAST (YYPTRDIFF_T, yystrlen (yyformat)) + 1;
  for (yyi = 0; yyi < yycount; ++yyi)
    yysize += YYLR_NAME_LENGTH (yynamed[yyi]);
  if (yyroom < yysize)
    yylr_buffer = YY_CAST (char *, YYMALLOC (YY_CAST (YYSIZE_T, yysize)));
  if (!yylr_buffer)
    return YY_NULLPTR;
  for (yyend = yylr_buffer, yyi = 0; *yyformat; ++yyformat)
    if (yyformat[0] == '%' && yyformat[1] == 's' && yyi < yycount)
      {
        yyend = YYLR_PUT_NAME (yyend, yynamed[yyi]);
        ++yyi;
        ++yyformat;
      }
    else
      *yyend++ = *yyformat;
  *yyend = '\0';
  return yylr_buffer;
}
YY_IGNORE_USELESS_CAST_END
