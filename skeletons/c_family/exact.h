@# What `parse.error exact` needs, in C and in C++.
@if keeps_states
/* Reductions on a wrong token overwrite the states that tell what was expected.  So a copy of the
   states is brought up to date at each shift.  Only the top two can differ by then, and one more
   for each empty rule that was reduced.  */
#define YYLR_KEEP_STATES(Bottom, Copy)                                    \
  do                                                                      \
    {                                                                     \
      yylr_kept = yyssp - (Bottom);                                       \
      (Copy)[yylr_kept] = yyssp[0];                                       \
      (Copy)[yylr_kept - 1] = yyssp[-1];                                  \
      if (yylr_empties)                                                   \
        YYLR_KEEP_STATES_SLOWLY (Bottom, Copy);                           \
    }                                                                     \
  while (0)
#define YYLR_KEEP_STATES_SLOWLY(Bottom, Copy)                             \
  do                                                                      \
    {                                                                     \
      yylr_kept = yyssp - (Bottom);                                       \
      for (yylr_empties = yylr_empties < yylr_kept ? yylr_empties + 2 : yylr_kept + 1; yylr_empties; --yylr_empties) \
        (Copy)[yylr_kept + 1 - yylr_empties] = yyssp[1 - yylr_empties];   \
    }                                                                     \
  while (0)

/* The copy is of no use if an action has since replaced the token.  */
static const yy_state_t *
yylr_states_at_error (const yy_state_t *yycopy, const yy_state_t *yyreal, int yykind)
{
  return 0 <= yykind && yylr_would_shift (yycopy, yykind, YY_NULLPTR) ? yyreal : yycopy;
}

@end
@if openers
  @include c_family/openers.h
@end
@if labels
/* What has a %label, with the widest first.  For each: the tokens that it stands for, and a bit for
   each state where it can begin.  */
static const ${label_symbols.type} yylr_label_symbols[] =
{
${label_symbols}
};

static const ${label_starts.type} yylr_label_starts[] =
{
${label_starts}
};

static const ${label_tokens.type} yylr_label_tokens[] =
{
${label_tokens}
};

static const unsigned char yylr_label_states[] =
{
${label_states}
};

static const char *const yylr_label_texts[] =
{
${label_texts}
};

@end
/* Null for a symbol that has none.  */
static const char *
yylr_label (int yykind)
{
@if labels
  int yyi;
  for (yyi = 0; yyi < ${label_symbols.size}; ++yyi)
    if (YY_CAST (int, yylr_label_symbols[yyi]) == yykind)
      return yylr_label_texts[yyi];
@end
  YY_USE (yykind);
  return YY_NULLPTR;
}

/* Shortens a list of expected tokens by labels, and returns its new length.  A label fits if each
   token that starts its nonterminal is expected, and can start it on the stack, if that is given.  */
static int
yylr_name_phrases (const yy_state_t *yytop, yysymbol_kind_t yylist[], int yycount)
{
@if labels
  enum { YYLR_ABSENT, YYLR_LISTED, YYLR_COVERED };
  unsigned char yystatus[YYNTOKENS] = { YYLR_ABSENT };
  int yyi, yyat;
  for (yyi = 0; yyi < yycount; ++yyi)
    yystatus[yylist[yyi]] = YYLR_LISTED;
  for (yycount = yyi = 0; yyi < ${label_symbols.size}; ++yyi)
    {
      const int yyfirst = YY_CAST (int, yylr_label_starts[yyi]);
      const int yyend = YY_CAST (int, yylr_label_starts[yyi + 1]);
      int yyadds = 0;
      for (yyat = yyfirst; yyat < yyend; ++yyat)
        {
          const int yykind = YY_CAST (int, yylr_label_tokens[yyat]);
          if (yystatus[yykind] == YYLR_ABSENT
              || (yytop && !yylr_would_shift (yytop, yykind, yylr_label_states + yyi * ${label_stride})))
            break;
          yyadds |= yystatus[yykind] == YYLR_LISTED;
        }
      if (yyat < yyend || !yyadds)
        continue;
      yylist[yycount++] = YY_CAST (yysymbol_kind_t, yylr_label_symbols[yyi]);
      for (yyat = yyfirst; yyat < yyend; ++yyat)
        yystatus[yylr_label_tokens[yyat]] = YYLR_COVERED;
    }
  for (yyi = 0; yyi < YYNTOKENS; ++yyi)
    if (yystatus[yyi] == YYLR_LISTED)
      yylist[yycount++] = YY_CAST (yysymbol_kind_t, yyi);
@end
  YY_USE (yytop); YY_USE (yylist);
  return yycount;
}

/* Hands a list over by the rules of the functions that give expected tokens.  */
static int
yylr_hand_over (const yysymbol_kind_t yylist[], int yycount, yysymbol_kind_t yyarg[], int yyargn)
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

static YYLR_SIZE
yylr_append_number (char *yyto, YYLR_SIZE yylength, unsigned long yynumber)
{
  char yydigits[24] = "";
  char *yyfirst = yydigits + sizeof yydigits - 1;
  do
    *--yyfirst = YY_CAST (char, '0' + yynumber % 10);
  while (yynumber /= 10);
  return yylr_append (yyto, yylength, yyfirst);
}

/* The tokens that close or separate phrases.  A message has them first, and never leaves one out.  */
static const unsigned char yylr_closers[] =
{
${closers}
};

static int
yylr_closes (int yykind)
{
  return yykind < YYNTOKENS && yylr_closers[yykind];
}

static const char *
yylr_word (const char *(*yyname) (yysymbol_kind_t), int yykind)
{
  @if quotes_literals
  if (yykind < YYNTOKENS && yylr_words[yykind][0] == '\'')
    return yylr_words[yykind];
  @end
  return yyname (YY_CAST (yysymbol_kind_t, yykind));
}

/* Writes the message with no final null, unless yyto is null, and returns its length.  */
static YYLR_SIZE
yylr_write_message (char *yyto, const char *(*yyname) (yysymbol_kind_t), yysymbol_kind_t yytoken,
                  const yysymbol_kind_t yylist[], int yycount)
{
  int yyshown = 0, yywritten = 0;
  YYLR_SIZE yylength = yylr_append (yyto, 0, YY_("syntax error"));
  int yyi;
  if (0 <= yytoken)
    yylength = yylr_append (yyto, yylr_append (yyto, yylength, YY_(", unexpected ")), yylr_without_article (yylr_word (yyname, yytoken)));
  for (yyi = 0; yyi < yycount; ++yyi)
    yyshown += yylr_closes (yylist[yyi]);
  if (yyshown < YYMAXEXPECTED - 1)
    yyshown = YYMAXEXPECTED - 1;
  if (yycount <= yyshown + 1)
    yyshown = yycount;
  /* The list is gone through twice.  */
  for (yyi = 0; yywritten < yyshown; ++yyi)
    if (yylr_closes (yylist[yyi % yycount]) == (yyi < yycount))
      {
        ++yywritten;
        yylength = yylr_append (yyto, yylength, yywritten == 1 ? YY_(", expected ") : yywritten == yycount ? YY_(" or ") : ", ");
        yylength = yylr_append (yyto, yylength, yylr_word (yyname, yylist[yyi % yycount]));
      }
  if (yyshown < yycount)
    {
      yylength = yylr_append (yyto, yylength, YY_(" or "));
      yylength = yylr_append_number (yyto, yylength, YY_CAST (unsigned long, yycount - yyshown));
      yylength = yylr_append (yyto, yylength, YY_(" more"));
    }
  return yylength;
}
  @if openers

static YYLR_SIZE
yylr_write_opening (char *yyto, YYLR_SIZE yylength, const char *(*yyname) (yysymbol_kind_t), const yylr_opening_t *yyopening)
{
  if (yyopening->yydepth < 0)
    return yylength;
  yylength = yylr_append (yyto, yylr_append (yyto, yylength, "; "), yylr_word (yyname, yyopening->yycloser));
  yylength = yylr_append (yyto, yylength, YY_(" is needed to close "));
  yylength = yylr_append (yyto, yylength, yylr_word (yyname, yyopening->yyopener));
  return yylr_append_number (yyto, yylr_append (yyto, yylength, YY_(" at line ")), yyopening->yyline);
}
  @end
@end
