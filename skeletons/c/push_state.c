@# What a push parser keeps between tokens.
enum { YYLR_FRESH, YYLR_WAITING, YYLR_FINISHED };

struct yypstate
{
  int yyphase;
  int yyerrstatus;
@if pure
  int yynerrs; /* Bison's example of completion reads this.  */
@end
  yy_state_t *yyssp;
  yy_state_t *yylr_limit;
  yylr_value_t *yyvsp;
@if locations
  yylr_location_t *yylsp;
@end
  YYPTRDIFF_T yystacksize;
  yy_state_t *yyss;
  yylr_value_t *yyvs;
@if locations
  yylr_location_t *yyls;
  yylr_location_t yylsa[YYINITDEPTH];
@end
  yylr_value_t yyvsa[YYINITDEPTH];
  yy_state_t yyssa[YYINITDEPTH];
@if keeps_states
  YYPTRDIFF_T yylr_kept, yylr_empties;
  yy_state_t *yylr_copy;
  yy_state_t yylr_first_copy[YYINITDEPTH];
@end
@if bison_tables
  int yystate;
@end
@if repair
  yylr_mender_t yylr_mender;
  yylr_queued_t yylr_queue[YYLR_DISTANCE_AHEAD];
@end
};

#define yyerrstatus yyps->yyerrstatus
#define yylr_limit yyps->yylr_limit
#define yyss yyps->yyss
#define yyssa yyps->yyssa
#define yyvs yyps->yyvs
#define yyvsa yyps->yyvsa
#define yyls yyps->yyls
#define yylsa yyps->yylsa
#define yystacksize yyps->yystacksize
@if repair
#define yylr_mender yyps->yylr_mender
#define yylr_queue yyps->yylr_queue
@end
@if keeps_states
#define yylr_copy yyps->yylr_copy
#define yylr_first_copy yyps->yylr_first_copy
#define yylr_kept yyps->yylr_kept
#define yylr_empties yyps->yylr_empties
@end
@if !pure

/* The token is in global variables, so there can be only one parser at a time.  */
static char yypstate_allocated;
@end

static void
yypstate_clear (yypstate *yyps)
{
  yyps->yyphase = YYLR_FRESH;
  yyerrstatus = 0;
  ${pure?yyps->}yynerrs = 0;
  yyps->yyssp = yyss;
  yyps->yyvsp = yyvs;
@if locations
  yyps->yylsp = yyls;
@end
  *yyss = YYLR_ENTRY (YYLR_START);
@if bison_tables
  yyps->yystate = *yyss;
@end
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
  YYLR_CONSTRUCT (yypstate, yyps);
  yystacksize = YYINITDEPTH;
  yyss = yyssa;
  yyvs = yyvsa;
@if keeps_states
  yylr_copy = yylr_first_copy;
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
  YYLR_RELEASE_STACKS ();
  YYLR_DESTRUCT (yypstate, yyps);
  YYFREE (yyps);
@if !pure
  yypstate_allocated = 0;
@end
}
@if !errors.simple

/* As yypcontext_expected_tokens, for the next token to be pushed.  */
static int
yypstate_expected_tokens (yypstate *yyps, yysymbol_kind_t yyarg[], int yyargn)
{
  yypcontext_t yyctx = { yyps->yyssp, ${S}YYEMPTY${locations?, YY_NULLPTR}${openers?, YYLR_NO_OPENING}${repair && errors.custom?, YY_NULLPTR, 0} };
  return yypcontext_expected_tokens (&yyctx, yyarg, yyargn);
}
@end
@if exact

/* As yypcontext_expected_phrases, for the next token to be pushed.  */
static int
yypstate_expected_phrases (yypstate *yyps, yysymbol_kind_t yyarg[], int yyargn)
{
  yypcontext_t yyctx = { yyps->yyssp, ${S}YYEMPTY${locations?, YY_NULLPTR}${openers?, YYLR_NO_OPENING}${repair && errors.custom?, YY_NULLPTR, 0} };
  return yypcontext_expected_phrases (&yyctx, yyarg, yyargn);
}
@end
