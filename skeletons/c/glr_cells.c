@# The values that the parser keeps for the GLR engine.
typedef struct
{
  yy_value_t yyvalue;
@if locations
  yy_location_t yywhere;
@end
  int yykind;
  int yycode;   /* If it is a token that the engine asked for.  */
  int yyowned;  /* Whether its destructor is due from here.  */
} yyglr_cell_t;

typedef struct
{
  yyglr_cell_t *yyat;
  int yycount;
  int yyroom;
} yyglr_cells_t;

static void
yyglr_free_cells (const yyglr_cells_t *yycells)
{
  int yyi;
  for (yyi = 0; yyi < yycells->yyroom; ++yyi)
    YY_DESTRUCT (yyglr_cell_t, yycells->yyat + yyi);
  if (yycells->yyat)
    YYFREE (yycells->yyat);
}

/* Returns the new cell, or null if memory runs out.  */
static yyglr_cell_t *
yyglr_keep (yyglr_cells_t *yycells, int yykind, const yy_value_t *yyvaluep${locations?, const yy_location_t *yylocationp})
{
  yyglr_cell_t *yynew;
  if (yycells->yycount == yycells->yyroom)
    {
      int yyroom = yycells->yyroom < 0x20000000 ? 2 * yycells->yyroom + 16 : 0;
      int yyi;
      yynew = yyroom ? YY_CAST (yyglr_cell_t *, YYMALLOC (YY_CAST (YYSIZE_T, yyroom) * sizeof *yynew)) : YY_NULLPTR;
      if (!yynew)
        return YY_NULLPTR;
      for (yyi = 0; yyi < yyroom; ++yyi)
        YY_CONSTRUCT (yyglr_cell_t, yynew + yyi);
      for (yyi = 0; yyi < yycells->yycount; ++yyi)
        yynew[yyi] = yycells->yyat[yyi];
      yyglr_free_cells (yycells);
      yycells->yyat = yynew;
      yycells->yyroom = yyroom;
    }
  yynew = yycells->yyat + yycells->yycount++;
  yynew->yyvalue = *yyvaluep;
@if locations
  yynew->yywhere = *yylocationp;
@end
  yynew->yykind = yykind;
  yynew->yycode = ${token.empty};
  yynew->yyowned = 1;
  return yynew;
}

/* Gives up the split.  The cells still hold what has not been replayed, and the true lookahead.
   They go from right to left: the tokens came in the other order, and the stack's items in this.  */
#define YY_ABANDON_SPLIT(Why)                                             \
  do                                                                      \
    {                                                                     \
      int yyturn;                                                         \
      YYPOPSTACK (yyglr.yyborrowed ? yyglr.yyborrowed : yyglr.yyphase == YYASKED ? 0 : yylen); \
      yylen = 0;                                                          \
      yychar = ${token.empty};                                            \
      yyglr.yyphase = YYIDLE;                                             \
      for (yyturn = -yycells.yycount; yyturn < yycells.yycount; ++yyturn) \
        {                                                                 \
          yycell = yycells.yyat + (yyturn < 0 ? -1 - yyturn : yyturn);    \
          if (yycell->yyowned && (yyturn < 0) == (yycell->yycode != ${token.empty})) \
            YY_DESTROY (Why, YY_CAST (yysymbol_kind_t, yycell->yykind), &yycell->yyvalue, &yycell->yywhere); \
        }                                                                 \
    }                                                                     \
  while (0)

#define YY_RECALL_LOOKAHEAD()                                             \
  do                                                                      \
    if (yycell)                                                           \
      {                                                                   \
        yychar = yycell->yycode;                                          \
        yylval = yycell->yyvalue;                                         \
@if locations
        yylloc = yycell->yywhere;                                         \
@end
      }                                                                   \
  while (0)
