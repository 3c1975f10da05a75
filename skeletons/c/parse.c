@# The parsing function. c_family/README.md draws its labels.
@if push
int
yypush_parse (yypstate *yyps${push_formals})
@elif several_starts
static int
yylr_parse_from (int yylr_first_token, yylr_value_t *yylr_outcome, int *yylr_error_count${scanner?, yyinput *yyin}${parse.formals})
@else
int
yyparse (${parse_formals})
@end
{
@include c/locals.c

@include c/uses.c

#if YYLR_CATCHES
  try {
#endif
@include c/begin.c

/* The state yylr_next is to go on top of the stack, which may be full then.  */
yypushed:
  YYLR_STORE ();
  YYDPRINTF ((stderr, "Entering state %d\n", YY_CAST (int, yylr_state_numbers[yylr_next])));
  YY_STACK_PRINT ();
  if (YYLR_UNLIKELY (yyss + yystacksize - 1 <= yyssp))
    {
@include c/grow.c
    }
  /* One test sends a shift this way when the stack is full, and while recovery counts shifts.  */
  yylr_limit = yyerrstatus ? yyss : yyss + yystacksize - 1;
@if glr
  if (YYGLR_SPLIT)
    goto yyresume;
@end
  goto yyentered;

yyentered:
  /* Forgetting the last token's kind here saves the compiler from keeping it across the calls above.  */
  yylr_kind = yylr_seen = 0;
  if (yylr_next < YYLR_SLOTS)
    goto yyreduce;

/* The state yylr_next, on top of the stack, needs a token.  */
yyfetch:
  if (YYLR_UNLIKELY (yychar != ${token.empty}))
    goto yydecide;

@include c/scan.c

  YYLR_LOOK_UP (yylr_kind, 0.3);

/* Take the action yylr_next.  */
yyact:
  if (${has_grid || lac?YYLR_CODES <= yylr_next$:YYLR_UNLIKELY (YYLR_CODES <= yylr_next)})
    {
@if glr
      if (YYLR_UNLIKELY (YYLR_FIRST_SPLIT <= yylr_next))
        goto yysplit;
@end
      yylr_next -= YYLR_CODES;
@if lac
  @include c/lac_check.c
@end
      goto yyreduce;
    }

  YY_SYMBOL_PRINT ("Shifting", yytoken, &yylval, &yylloc);
  ++yyssp;
  YYLR_STORE ();
  *++yyvsp = yylval;
@include c_family/note_shift.c
@if locations
  *++yylsp = yylloc;
@end
  yychar = ${token.empty};
@include c_family/after_shift.c

/* A goto has entered the state yylr_next, which needs the lookahead.  After a goto the action is mostly a
   reduction, and after a shift mostly a shift, so a second look-up helps the processor to predict both.  */
yylook:
  if (yychar != yylr_seen)
    goto yyfetch;
  yytoken = YY_CAST (yysymbol_kind_t, yylr_kind);
  YYLR_LOOK_UP (yylr_kind, 0.7);
@if has_grid && !lac && !glr
  if (yylr_next < YYLR_CODES)
    goto yyact;
  yylr_next -= YYLR_CODES;
@else
  goto yyact;
@end

@include c_family/dispatch.c
  yyval = YYLR_FIRST_VALUE (yylen);
  goto yyreduced;

/* The end of a reduction, for any rule.  The cases above mostly take a shorter way.  */
yyreduced:
@if glr
  if (yyglr.yyphase == YYGLR_ASKED)
    goto yyresume;
@end
@if lac
  if (yylr_checked != yychar)
    YY_LAC_DISCARD ("yychar change");
@end
  YY_SYMBOL_PRINT ("-> $$ =", YY_CAST (yysymbol_kind_t, yylr_left_sides[yylr_next]), &yyval, &yyloc);
@include c_family/note_reduction.c
  YYLR_REPLACE (yylen);
  yylr_next = yylr_goto (YYLR_BELOW, yylr_next);
  goto yypushed;

${rule_gotos}

@include c_family/special.c
  YYLR_USE_LABEL (yylook);
@if several_starts
  @if repair
  if (yylr_mender.yyfailed)
    YYABORT;
  @end
  @include c/start_value.c
@end
  YYACCEPT;

@if glr
  @include c/glr_split.c

@end
@if repair
  @include c/mend.c
@end
@include c/recovery.c

@include c/finish.c
#if YYLR_CATCHES
  } catch (...) {
@include c/unwind.c
  }
#endif
@include c/release.c
  return yyresult;
}
