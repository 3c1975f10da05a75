@# Trying a token on the stack, in C and in C++.
@if scanner.asks && !glr || exact && !lac || exact && labels
/* Whether the stack would shift a token in the end.  With yybegins, a set of states, it must also
   pass through one of them.  No action runs, and nothing changes.  */
static int
yylr_would_shift (const yy_state_t *yyreal, int yykind, const unsigned char *yybegins)
{
  /* Only a parser that reduces without end needs more room or more steps.  */
  enum { YYLR_ROOM = ${trial_depth}, YYLR_STEPS = ${trial_steps} };
  yy_state_t yytrial[YYLR_ROOM]; /* As if on top of yyreal.  */
  int yyheight = 0;
  int yysteps = 0;
  int yystate = YYLR_CODE (*yyreal);
  int yypassed = !yybegins;
  for (;;)
    {
      int yyslot = yylr_any_action (yystate, yykind) - YYLR_CODES;
      yypassed = yypassed || (yybegins[yystate / 8] >> yystate % 8 & 1);
      if (yyslot < 0${glr? || YYLR_SLOTS <= yyslot})
        return yypassed;
      if (yyslot < YYLR_FIRST_REDUCING)
        return 0;
      yyheight -= YY_CAST (int, yylr_lengths[yyslot]);
      if (yyheight < 0)
        {
          yyreal += yyheight;
          yyheight = yysteps = 0;
        }
      if (yyheight == YYLR_ROOM || ++yysteps == YYLR_STEPS + YYLR_SLOTS)
        return 0;
      yystate = yylr_goto (yyheight ? yytrial[yyheight - 1] : YYLR_CODE (*yyreal), yyslot);
      yytrial[yyheight++] = YY_CAST (yy_state_t, yystate);
    }
}

@end
