@# REJECT and trailing context of variable length both run the automaton over the match again.
@if rejects || searches

/* Makes room for yycount numbers, and returns 0 if there is no memory. */
static int
yysc_reserve (int **yyarray, int *yysize, size_t yycount${and_self})
{
  if (yycount > (size_t) *yysize)
    {
      size_t yylarger = yycount + yycount / 2 + 64;
      if (*yyarray)
        yyfree (*yyarray${and_me});
      *yyarray = NULL;
      *yysize = 0;
      if (yylarger <= ~0U / 2 && yylarger <= ~(size_t) 0 / sizeof (int))
        *yyarray = (int *) yyalloc (yylarger * sizeof (int)${and_me});
      if (*yyarray)
        *yysize = (int) yylarger;
    }
  return *yyarray != NULL;
}

/* Notes the state after each start of the text, from the empty one to the whole. */
static int
yysc_record (int **yyarray, int *yysize, int yyentry, const char *yyfrom, int yylength${and_self})
{
  int *yystates, yyi;
  if (!yysc_reserve (yyarray, yysize, (size_t) yylength + 1${and_me}))
    return 0;
  yystates = *yyarray;
  yystates[0] = (int) yysc_starts[yyentry];
  for (yyi = 0; yyi < yylength; ++yyi)
    yystates[yyi + 1] = yysc_move (yystates[yyi], (unsigned char) yyfrom[yyi]);
  return 1;
}
@end
@if searches

/* The length of the longest head that the rule's context follows. yyheads are the states of the
   head's automaton, and the context's reads backwards. */
static int
yysc_split (const int *yyheads, int yyentry, const char *yyfrom, int yylength)
{
  int yystate = (int) yysc_starts[yyentry];
  while (yylength > 0 && !(yysc_winners[yystate] && yysc_winners[yyheads[yylength]]))
    yystate = yysc_move (yystate, (unsigned char) yyfrom[--yylength]);
  return yylength;
}
@end
@if rejects

/* The best match after yyrule: a later rule for the same text, or any for a shorter one. */
static int
yysc_next_choice (const int *yytrail, int *yylength, int yyrule)
{
  for (; *yylength > 0; --*yylength, yyrule = 0)
    {
      size_t yyi;
      for (yyi = yysc_choices_of[yytrail[*yylength]]; yysc_choices[yyi]; ++yyi)
        if ((int) yysc_choices[yyi] > yyrule)
          return (int) yysc_choices[yyi];
    }
  return 0;
}
@end
