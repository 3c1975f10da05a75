@# Stepping a stack on a token, in C and in C++. Exact errors, LAC, soft keywords and repair rest on it.
/* A stack on which tokens are tried.  No action runs, and the parser's own stack does not change.  */
typedef struct
{
  const yy_state_t *yyreal; /* The top of what is left of the parser's stack.  */
  yy_state_t *yyabove;      /* The states that lie on that.  */
  long yyheight;
  long yysteps;
} yylr_trial_t;

static YYLR_INLINE int
yylr_top_of (const yylr_trial_t *yytrial)
{
  return yytrial->yyheight ? yytrial->yyabove[yytrial->yyheight - 1] : YYLR_CODE (*yytrial->yyreal);
}

/* Returns the new top.  Only an empty rule needs room for one more state.  */
static YYLR_INLINE int
yylr_reduce (yylr_trial_t *yytrial, int yyslot)
{
  int yystate;
  yytrial->yyheight -= YY_CAST (long, yylr_lengths[yyslot]);
  if (yytrial->yyheight < 0)
    {
      yytrial->yyreal += yytrial->yyheight;
      yytrial->yyheight = 0;
    }
  yystate = yylr_goto (yylr_top_of (yytrial), yyslot);
  yytrial->yyabove[yytrial->yyheight++] = YY_CAST (yy_state_t, yystate);
  return yystate;
}
@if steps.whole

/* Only a parser that reduces without end needs more room or more steps for one token.  */
enum { YYLR_ROOM = ${trial_depth}, YYLR_STEPS = ${trial_steps} + YYLR_SLOTS, YYLR_NO_TOKEN = -1 };

/* Makes the reductions that a kind of token calls for, and returns the action that follows them: a
   shift if it is below YYLR_CODES.  With YYLR_NO_TOKEN it stops at a state that needs a token, and
   returns that.  With yybegins, a set of states, it fails unless it passes through one of them.
   There must be room for YYLR_ROOM more states.  */
static YYLR_INLINE int
yylr_step (yylr_trial_t *yytrial, int yykind, const unsigned char *yybegins)
{
  const long yyfull = yytrial->yyheight + YYLR_ROOM;
  int yystate = yylr_top_of (yytrial);
  long yyleft = YYLR_STEPS;
  for (;;)
    {
      const yy_state_t *yyreal = yytrial->yyreal;
      const int yyaction = yykind == YYLR_NO_TOKEN && YYLR_SLOTS <= yystate ? yystate : yylr_any_action (yystate, yykind);
      ++yytrial->yysteps;
      if (yybegins && (yybegins[yystate / 8] >> yystate % 8 & 1))
        yybegins = YY_NULLPTR;
      if (yyaction < YYLR_CODES + YYLR_FIRST_REDUCING${glr? || YYLR_FIRST_SPLIT <= yyaction})
        return yybegins ? YYLR_CODES + 0 : yyaction;
      if (yylr_lengths[yyaction - YYLR_CODES] == 0 && yytrial->yyheight == yyfull)
        return YYLR_CODES;
      yystate = yylr_reduce (yytrial, yyaction - YYLR_CODES);
      yyleft = yyreal == yytrial->yyreal ? yyleft - 1 : YYLR_STEPS + 0;
      if (yyleft == 0)
        return YYLR_CODES;
    }
}
@end
@if steps.asked

/* Whether the parser's stack would shift a token in the end.  */
static YYLR_INLINE int
yylr_would_shift (const yy_state_t *yyreal, int yykind, const unsigned char *yybegins)
{
  yy_state_t yyabove[YYLR_ROOM];
  yylr_trial_t yytrial = { YY_NULLPTR, YY_NULLPTR, 0, 0 };
  int yyaction;
  yytrial.yyreal = yyreal;
  yytrial.yyabove = yyabove;
  yyaction = yylr_step (&yytrial, yykind, yybegins);
  return yyaction < YYLR_CODES${glr? || YYLR_FIRST_SPLIT <= yyaction};
}
@end

