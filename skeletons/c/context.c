@# What is known of a syntax error, for the parser's messages and the user's.
typedef struct
{
  const yy_state_t *yyssp;
  yysymbol_kind_t yytoken;
@if locations
  YYLTYPE *yywhere;
@end
@if glr && lac
  const unsigned char *yyexpected; /* If the stack was split.  */
@end
@if openers
  yylr_opening_t yyopening;
@end
@if repair && errors.custom
  const yyedit_t *yyedits;
  int yyedit_count;
@end
} yypcontext_t;
@if repair && errors.custom

/* The edits that the parser assumes, from the token of the error on.  Their number is 0 if it has
   found no repair.  */
static const yyedit_t *
yypcontext_repair (const yypcontext_t *yyctx, int *yycount)
{
  *yycount = yyctx->yyedit_count;
  return yyctx->yyedits;
}
@end

static yysymbol_kind_t
yypcontext_token (const yypcontext_t *yyctx)
{
  return yyctx->yytoken;
}

@if locations
static YYLTYPE *
yypcontext_location (const yypcontext_t *yyctx)
{
  return yyctx->yywhere;
}

@end
/* Puts the expected tokens into yyarg and returns their number, or 0 if there are more than
   yyargn.  With a null yyarg it only counts.  Returns YYENOMEM if memory runs out.  */
static int
yypcontext_expected_tokens (const yypcontext_t *yyctx, yysymbol_kind_t yyarg[], int yyargn)
{
  int yycount = 0;
  int yyi;
  for (yyi = 0; yyi < YYNTOKENS; ++yyi)
    {
      yysymbol_kind_t yykind = YY_CAST (yysymbol_kind_t, yyi);
@if lac
      int yyverdict = yykind == ${S}YYerror || yykind == ${S}YYUNDEF ? 1
  @if glr
                      : yyctx->yyexpected ? !yyctx->yyexpected[yyi]
  @end
                      : yy_lac (yyctx->yyssp, yykind);
      if (yyverdict == YYENOMEM)
        return YYENOMEM;
      if (yyverdict != 0)
        continue;
@elif exact
      if (yykind == ${S}YYerror || yykind == ${S}YYUNDEF || !yylr_would_shift (yyctx->yyssp, yyi, YY_NULLPTR))
        continue;
@else
      if (yykind == ${S}YYerror || !yylr_expects (YYLR_CODE (*yyctx->yyssp), yyi))
        continue;
@end
      if (yyarg && yycount == yyargn)
        return 0;
      if (yyarg)
        yyarg[yycount] = yykind;
      ++yycount;
    }
  if (yyarg && yycount == 0 && 0 < yyargn)
    yyarg[0] = ${S}YYEMPTY;
  return yycount;
}

@if exact
/* The same, but a nonterminal that has a %label stands for the tokens that start it.  */
static int
yypcontext_expected_phrases (const yypcontext_t *yyctx, yysymbol_kind_t yyarg[], int yyargn)
{
  yysymbol_kind_t yylist[YYNTOKENS];
  int yycount = yypcontext_expected_tokens (yyctx, yylist, YYNTOKENS);
  if (yycount < 0)
    return yycount;
  yycount = yylr_name_phrases (${glr?yyctx->yyexpected ? YY_NULLPTR : }yyctx->yyssp, yylist, yycount);
  return yylr_hand_over (yylist, yycount, yyarg, yyargn);
}

/* A symbol's %label, or else its name.  */
static const char *
yysymbol_label (yysymbol_kind_t yysymbol)
{
  return yylr_label (yysymbol) ? yylr_label (yysymbol) : yysymbol_name (yysymbol);
}

@end
@if errors.custom
/* The user defines this.  */
static int yyreport_syntax_error (const yypcontext_t *yyctx${scanner?, yyinput *yyin}${parse.formals});
@elif errors.exact
  @include c/exact_message.c
@else
  @include c/message.c
@end
