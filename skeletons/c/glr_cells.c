@# The values that the parser keeps for the GLR engine.
typedef struct
{
  yylr_value_t yyvalue;
@if locations
  yylr_location_t yywhere;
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
    YYLR_DESTRUCT (yyglr_cell_t, yycells->yyat + yyi);
  if (yycells->yyat)
    YYFREE (yycells->yyat);
}

/* Returns the new cell, or null if memory runs out.  */
static yyglr_cell_t *
yyglr_keep (yyglr_cells_t *yycells, int yykind, const yylr_value_t *yyvaluep${locations?, const yylr_location_t *yylocationp})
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
        YYLR_CONSTRUCT (yyglr_cell_t, yynew + yyi);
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
#define YYGLR_ABANDON_SPLIT(Why)                                          \
  do                                                                      \
    {                                                                     \
      int yyglr_turn;                                                     \
      YYPOPSTACK (yyglr.yyborrowed ? yyglr.yyborrowed : yyglr.yyphase == YYGLR_ASKED ? 0 : yylen); \
      yylen = 0;                                                          \
      yychar = ${token.empty};                                            \
      yyglr.yyphase = YYGLR_IDLE;                                         \
      for (yyglr_turn = -yyglr_cells.yycount; yyglr_turn < yyglr_cells.yycount; ++yyglr_turn) \
        {                                                                 \
          yyglr_cell = yyglr_cells.yyat + (yyglr_turn < 0 ? -1 - yyglr_turn : yyglr_turn); \
          if (yyglr_cell->yyowned && (yyglr_turn < 0) == (yyglr_cell->yycode != ${token.empty})) \
            YYLR_DESTROY (Why, YY_CAST (yysymbol_kind_t, yyglr_cell->yykind), &yyglr_cell->yyvalue, &yyglr_cell->yywhere); \
        }                                                                 \
    }                                                                     \
  while (0)

#define YYGLR_RECALL_LOOKAHEAD()                                          \
  do                                                                      \
    if (yyglr_cell)                                                       \
      {                                                                   \
        yychar = yyglr_cell->yycode;                                      \
        yylval = yyglr_cell->yyvalue;                                     \
@if locations
        yylloc = yyglr_cell->yywhere;                                     \
@end
      }                                                                   \
  while (0)
