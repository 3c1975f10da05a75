@# What `parse.error exact` needs, in C and in C++.
/* Whether the stack would shift a token in the end.  With yybegins, a set of states, it must also
   pass through one of them.  No action runs, and nothing changes.  */
YY_ATTRIBUTE_UNUSED static int
yy_would_shift (const yy_state_t *yyreal, int yykind, const unsigned char *yybegins)
{
  /* Only a parser that reduces without end needs more room or more steps.  */
  enum { YYROOM = ${trial_depth}, YYSTEPS = 30000 };
  yy_state_t yytrial[YYROOM]; /* As if on top of yyreal.  */
  int yyheight = 0;
  int yysteps = 0;
  int yystate = *yyreal;
  int yypassed = !yybegins;
  for (;;)
    {
      int yyslot = yy_any_action (yystate, yykind) - YYNCODES;
      yypassed = yypassed || (yybegins[yystate / 8] >> yystate % 8 & 1);
      if (yyslot < 0${glr? || YYNSLOTS <= yyslot})
        return yypassed;
      if (yyslot < YYFIRST_REDUCING)
        return 0;
      yyheight -= YY_CAST (int, yyr2[yyslot]);
      if (yyheight < 0)
        {
          yyreal += yyheight;
          yyheight = yysteps = 0;
        }
      if (yyheight == YYROOM || ++yysteps == YYSTEPS + YYNSLOTS)
        return 0;
      yystate = yy_goto (yyheight ? yytrial[yyheight - 1] : *yyreal, yyslot);
      yytrial[yyheight++] = YY_CAST (yy_state_t, yystate);
    }
}

@if keeps_states
/* Reductions on a wrong token overwrite the states that tell what was expected.  So a copy of the
   states is brought up to date at each shift.  Only the top two can differ by then, and one more
   for each empty rule that was reduced.  */
#define YY_KEEP_STATES(Bottom, Copy)                                      \
  do                                                                      \
    {                                                                     \
      yykept = yyssp - (Bottom);                                          \
      (Copy)[yykept] = yyssp[0];                                          \
      (Copy)[yykept - 1] = yyssp[-1];                                     \
      if (yyempties)                                                      \
        YY_KEEP_STATES_SLOWLY (Bottom, Copy);                             \
    }                                                                     \
  while (0)
#define YY_KEEP_STATES_SLOWLY(Bottom, Copy)                               \
  do                                                                      \
    {                                                                     \
      yykept = yyssp - (Bottom);                                          \
      for (yyempties = yyempties < yykept ? yyempties + 2 : yykept + 1; yyempties; --yyempties) \
        (Copy)[yykept + 1 - yyempties] = yyssp[1 - yyempties];            \
    }                                                                     \
  while (0)

/* The copy is of no use if an action has since replaced the token.  */
static const yy_state_t *
yy_states_at_error (const yy_state_t *yycopy, const yy_state_t *yyreal, int yykind)
{
  return 0 <= yykind && yy_would_shift (yycopy, yykind, YY_NULLPTR) ? yyreal : yycopy;
}

@end
@if labels
/* The nonterminals that have a %label, with the widest first.  For each: the tokens that can start
   it, and a bit for each state where it can begin.  */
static const ${label_symbols.type} yylabel_symbols[] =
{
${label_symbols}
};

static const ${label_starts.type} yylabel_starts[] =
{
${label_starts}
};

static const ${label_tokens.type} yylabel_tokens[] =
{
${label_tokens}
};

static const unsigned char yylabel_states[] =
{
${label_states}
};

static const char *const yylabel_texts[] =
{
${label_texts}
};

@end
/* Null for a symbol that has none.  */
static const char *
yy_label (int yykind)
{
@if labels
  int yyi;
  for (yyi = 0; yyi < ${label_symbols.size}; ++yyi)
    if (YY_CAST (int, yylabel_symbols[yyi]) == yykind)
      return yylabel_texts[yyi];
@end
  YY_USE (yykind);
  return YY_NULLPTR;
}

/* Shortens a list of expected tokens by labels, and returns its new length.  A label fits if each
   token that starts its nonterminal is expected, and can start it on the stack, if that is given.  */
static int
yy_name_phrases (const yy_state_t *yytop, yysymbol_kind_t yylist[], int yycount)
{
@if labels
  enum { YYABSENT, YYLISTED, YYCOVERED };
  unsigned char yystatus[YYNTOKENS] = { YYABSENT };
  int yyi, yyat;
  for (yyi = 0; yyi < yycount; ++yyi)
    yystatus[yylist[yyi]] = YYLISTED;
  for (yycount = yyi = 0; yyi < ${label_symbols.size}; ++yyi)
    {
      const int yyfirst = YY_CAST (int, yylabel_starts[yyi]);
      const int yyend = YY_CAST (int, yylabel_starts[yyi + 1]);
      int yyadds = 0;
      for (yyat = yyfirst; yyat < yyend; ++yyat)
        {
          const int yykind = YY_CAST (int, yylabel_tokens[yyat]);
          if (yystatus[yykind] == YYABSENT
              || (yytop && !yy_would_shift (yytop, yykind, yylabel_states + yyi * ${label_stride})))
            break;
          yyadds |= yystatus[yykind] == YYLISTED;
        }
      if (yyat < yyend || !yyadds)
        continue;
      yylist[yycount++] = YY_CAST (yysymbol_kind_t, yylabel_symbols[yyi]);
      for (yyat = yyfirst; yyat < yyend; ++yyat)
        yystatus[yylabel_tokens[yyat]] = YYCOVERED;
    }
  for (yyi = 0; yyi < YYNTOKENS; ++yyi)
    if (yystatus[yyi] == YYLISTED)
      yylist[yycount++] = YY_CAST (yysymbol_kind_t, yyi);
@end
  YY_USE (yytop); YY_USE (yylist);
  return yycount;
}

/* Hands a list over by the rules of the functions that give expected tokens.  */
static int
yy_hand_over (const yysymbol_kind_t yylist[], int yycount, yysymbol_kind_t yyarg[], int yyargn)
{
  int yyi;
  if (!yyarg)
    return yycount;
  if (yyargn < yycount)
    return 0;
  for (yyi = 0; yyi < yycount; ++yyi)
    yyarg[yyi] = yylist[yyi];
  if (yycount == 0 && 0 < yyargn)
    yyarg[0] = YY_CAST (yysymbol_kind_t, -2);
  return yycount;
}
@if errors.exact

#ifndef YYMAXEXPECTED
# define YYMAXEXPECTED ${most_expected}
#endif

static size_t
yy_append (char *yyto, size_t yylength, const char *yywords)
{
  for (; *yywords; ++yywords, ++yylength)
    if (yyto)
      yyto[yylength] = *yywords;
  return yylength;
}

/* Writes the message with no final null, unless yyto is null, and returns its length.  */
static size_t
yy_write_message (char *yyto, const char *(*yyname) (yysymbol_kind_t), yysymbol_kind_t yytoken,
                  const yysymbol_kind_t yylist[], int yycount)
{
  const int yyshown = yycount <= YYMAXEXPECTED ? yycount : YYMAXEXPECTED - 1;
  size_t yylength = yy_append (yyto, 0, YY_("syntax error"));
  int yyi;
  if (0 <= yytoken)
    yylength = yy_append (yyto, yy_append (yyto, yylength, YY_(", unexpected ")), yyname (yytoken));
  for (yyi = 0; yyi < yyshown; ++yyi)
    {
      yylength = yy_append (yyto, yylength, yyi == 0 ? YY_(", expected ") : yyi + 1 == yycount ? YY_(" or ") : ", ");
      yylength = yy_append (yyto, yylength, yyname (yylist[yyi]));
    }
  if (yyshown < yycount)
    {
      char yydigits[12] = "";
      char *yynumber = yydigits + sizeof yydigits - 1;
      for (yyi = yycount - yyshown; yyi; yyi /= 10)
        *--yynumber = YY_CAST (char, '0' + yyi % 10);
      yylength = yy_append (yyto, yy_append (yyto, yylength, YY_(" or ")), yynumber);
      yylength = yy_append (yyto, yylength, YY_(" more"));
    }
  return yylength;
}
@end
