@# Part of the parsing function: the switch to each rule's case. A rule with no case falls out of it.
/* Reduce by the rule of the slot yylr_next.  */
yyreduce:
@if locations
#if YYLR_LOCATE_ALL
  if (YYLR_UNLIKELY (yylr_next < YYLR_FIRST_REDUCING))
    goto yyspecial;
  yylen = YY_CAST (int, yylr_lengths[yylr_next]);
  @if names_rule
  YYLR_NOTE_RULE (yylr_next);
  @end
  YYLR_LOCATE_NOW (yylen);
#endif
@end
  YY_REDUCE_PRINT ();
  switch (yylr_next)
    {
${rule_cases}
    default:
      YYLR_UNREACHABLE ();
    }
  /* The upper bound always holds, but compilers cannot see that and would warn.  */
  if (YYLR_UNLIKELY (yylr_next < YYLR_FIRST_REDUCING || YYLR_SLOTS <= yylr_next))
    goto yyspecial;
  yylen = YY_CAST (int, yylr_lengths[yylr_next]);
@if locations
  YYLR_LOCATE (yylen);
@end
