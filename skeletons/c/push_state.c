@# What a push parser keeps between tokens.
enum { YYFRESH, YYWAITING, YYFINISHED };

struct yypstate
{
  int yyphase;
  int yyshifts_due;
@if pure
  int yynerrs; /* Bison's example of completion reads this.  */
@end
  yy_state_t *yyssp;
  yy_state_t *yyfull;
  yy_value_t *yyvsp;
@if locations
  yy_location_t *yylsp;
@end
  YYPTRDIFF_T yycapacity;
  yy_state_t *yystates;
  yy_value_t *yyvalues;
@if locations
  yy_location_t *yylocations;
  yy_location_t yyfirst_locations[YYINITDEPTH];
@end
  yy_value_t yyfirst_values[YYINITDEPTH];
  yy_state_t yyfirst_states[YYINITDEPTH];
@if keeps_states
  YYPTRDIFF_T yycopy_top, yyempty_rules;
  yy_state_t *yycopy;
  yy_state_t yyfirst_copy[YYINITDEPTH];
@end
};

#define yyerrstatus yyps->yyshifts_due
#define yylimit yyps->yyfull
#define yyss yyps->yystates
#define yyssa yyps->yyfirst_states
#define yyvs yyps->yyvalues
#define yyvsa yyps->yyfirst_values
#define yyls yyps->yylocations
#define yylsa yyps->yyfirst_locations
#define yystacksize yyps->yycapacity
@if keeps_states
#define yyks yyps->yycopy
#define yyksa yyps->yyfirst_copy
#define yykept yyps->yycopy_top
#define yyempties yyps->yyempty_rules
@end
@if !pure

/* The token is in global variables, so there can be only one parser at a time.  */
static char yypstate_allocated;
@end

static void
yypstate_clear (yypstate *yyps)
{
  yyps->yyphase = YYFRESH;
  yyerrstatus = 0;
  ${pure?yyps->}yynerrs = 0;
  yyps->yyssp = yyss;
  yyps->yyvsp = yyvs;
@if locations
  yyps->yylsp = yyls;
@end
  *yyss = YYSTART;
}

yypstate *
yypstate_new (void)
{
  yypstate *yyps = ${!pure?yypstate_allocated ? YY_NULLPTR : }YY_CAST (yypstate *, YYMALLOC (sizeof *yyps));
  if (!yyps)
    return YY_NULLPTR;
@if !pure
  yypstate_allocated = 1;
@end
  YY_CONSTRUCT (yypstate, yyps);
  yystacksize = YYINITDEPTH;
  yyss = yyssa;
  yyvs = yyvsa;
@if keeps_states
  yyks = yyksa;
@end
@if locations
  yyls = yylsa;
@end
  yypstate_clear (yyps);
  return yyps;
}

void
yypstate_delete (yypstate *yyps)
{
  if (!yyps)
    return;
  YY_RELEASE_STACKS ();
  YY_DESTRUCT (yypstate, yyps);
  YYFREE (yyps);
@if !pure
  yypstate_allocated = 0;
@end
}
@if !errors.simple

/* As yypcontext_expected_tokens, for the next token to be pushed.  */
YY_ATTRIBUTE_UNUSED static int
yypstate_expected_tokens (yypstate *yyps, yysymbol_kind_t yyarg[], int yyargn)
{
  yypcontext_t yyctx = { yyps->yyssp, ${S}YYEMPTY${locations?, YY_NULLPTR} };
  return yypcontext_expected_tokens (&yyctx, yyarg, yyargn);
}
@end
@if exact

/* As yypcontext_expected_phrases, for the next token to be pushed.  */
YY_ATTRIBUTE_UNUSED static int
yypstate_expected_phrases (yypstate *yyps, yysymbol_kind_t yyarg[], int yyargn)
{
  yypcontext_t yyctx = { yyps->yyssp, ${S}YYEMPTY${locations?, YY_NULLPTR} };
  return yypcontext_expected_phrases (&yyctx, yyarg, yyargn);
}
@end
