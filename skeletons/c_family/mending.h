@# What `parse.repair` and `api.tree` share, in C and in C++.
/* Whether a kind of token would be shifted in the end, given the first action on it.  */
static YYLR_INLINE int
yylr_leads_to_shift (const yy_state_t *yytop, int yykind, int yyaction)
{
  /* Until a rule is empty, a trial has only its top above the stack.  That needs no memory.  */
  const yy_state_t *yyat = yytop;
  int yyleft;
  for (yyleft = 64; YYLR_CODES <= yyaction; --yyleft)
    {
      const int yyslot = yyaction - YYLR_CODES;
      if (YYLR_UNLIKELY (yylr_lengths[yyslot] == 0 || yyslot < YYLR_FIRST_REDUCING || yyleft == 0))
        return yylr_would_shift (yytop, yykind, YY_NULLPTR);
      yyat -= yylr_lengths[yyslot] - 1;
      yyaction = yylr_any_action (yylr_goto (YYLR_CODE (yyat[-1]), yyslot), yykind);
    }
  return 1;
}

static int
yylr_fits (const yy_state_t *yytop, int yykind)
{
  return yylr_leads_to_shift (yytop, yykind, yylr_any_action (YYLR_CODE (*yytop), yykind));
}

@if repair && !errors.custom || repair && tree || tree && !errors.exact
  @include c_family/repair/message.h
@end
@if repair
  @include c_family/repair/mender.h
@end
