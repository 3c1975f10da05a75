@# Lookahead correction (Denny, "PSLR(1)", 2010, section 3.5.2).
/* Tries a token on the stack, running no action and changing nothing.  Returns 0 if it would be
   shifted in the end, 1 if not, and YYENOMEM if memory runs out.  */
static int
yy_lac (const yy_state_t *yyreal, yysymbol_kind_t yytoken)
{
  yy_state_t yyinitial[${lac.capacity}];
  yylr_trial_t yytrial = { YY_NULLPTR, YY_NULLPTR, 0, 0 };
  YYPTRDIFF_T yycapacity = ${lac.capacity};
  int yyaction = yytoken == ${S}YYUNDEF ? YYLR_CODES : yylr_any_action (YYLR_CODE (*yyreal), yytoken);
  int yyverdict = 0;
  yytrial.yyreal = yyreal;
  yytrial.yyabove = yyinitial;
  YYDPRINTF ((stderr, "LAC: checking lookahead %s:%s", yysymbol_name (yytoken),
              yytoken == ${S}YYUNDEF ? " Always" : ""));
  while (YYLR_CODES + YYLR_FIRST_REDUCING <= yyaction)
    {
      int yyslot = yyaction - YYLR_CODES;
      int yystate;
@if glr
      if (YYLR_FIRST_SPLIT <= yyaction)
        {
          yyverdict = yyglr_lac (yyreal, yytoken);
          break;
        }
@end
      YYDPRINTF ((stderr, " R%d", YY_CAST (int, yylr_rule_numbers[yyslot])));
      if (yylr_lengths[yyslot] == 0 && yytrial.yyheight == yycapacity)
        {
          const YYPTRDIFF_T yyheight = yycapacity;
          yy_state_t *yyroom = YY_NULLPTR;
          YYPTRDIFF_T yyi;
          yycapacity = yyheight < YYMAXDEPTH / 2 ? 2 * (yyheight + 1) : YYMAXDEPTH;
          if (yyheight < yycapacity)
            yyroom = YY_CAST (yy_state_t *, YYMALLOC (YY_CAST (YYSIZE_T, yycapacity) * sizeof *yyroom));
          if (!yyroom)
            {
              YYDPRINTF ((stderr, yyheight < yycapacity ? " (realloc failed)\n" : " (max size exceeded)\n"));
              yyverdict = YYENOMEM;
              break;
            }
@if lac.traces_memory
          YYDPRINTF ((stderr, " (realloc)"));
@end
          for (yyi = 0; yyi < yyheight; ++yyi)
            yyroom[yyi] = yytrial.yyabove[yyi];
          if (yytrial.yyabove != yyinitial)
            YYFREE (yytrial.yyabove);
          yytrial.yyabove = yyroom;
        }
      yystate = yylr_reduce (&yytrial, yyslot);
      YYDPRINTF ((stderr, " G%d", YY_CAST (int, yylr_state_numbers[yystate])));
      yyaction = yylr_any_action (yystate, yytoken);
    }
  if (yytrial.yyabove != yyinitial)
    YYFREE (yytrial.yyabove);
  if (yyverdict == YYENOMEM)
    return yyverdict;
@if glr
  if (YYLR_FIRST_SPLIT <= yyaction)
    {
      YYDPRINTF ((stderr, yyverdict == 0 ? " Split\n" : " Split Err\n"));
      return yyverdict;
    }
@end
  if (YYLR_CODES <= yyaction)
    {
      YYDPRINTF ((stderr, " Err\n"));
      return 1;
    }
  YYDPRINTF ((stderr, " S%d\n", YY_CAST (int, yylr_state_numbers[yyaction])));
  return 0;
}

/* yylr_checked is the token that has passed yy_lac since the last shift, if any.  */
#define YY_LAC_DISCARD(Event)                                                      \
  do                                                                               \
    {                                                                              \
      if (yylr_checked != ${token.empty})                                          \
        YYDPRINTF ((stderr, "LAC: initial context discarded due to " Event "\n")); \
      yylr_checked = ${token.empty};                                               \
    }                                                                              \
  while (0)
