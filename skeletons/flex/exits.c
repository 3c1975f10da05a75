@# The ways from the direct code to the actions. yy_cp is at the end of the match.
@for exits
  @if exit.tests_end
    yysc_end_${exit.rule}:
      if (YYSC_UNLIKELY (!yysc_c))
        goto yysc_slow;
  @end
  @if exit.is_final
    yysc_rule_${exit.rule}:
  @end
      yy_act = ${exit.rule};
  @if exit.is_short || exit.skips
    @if exit.end
      yy_cp = ${exit.end};
    @end
    @if exit.newlines && exit.is_short
      YYSC_COUNT_LINES (${exit.newlines})
    @end
  @end
  @if exit.skips
#ifdef YYSC_SKIPS_EMPTY_ACTIONS
    @if exit.newlines && !exit.is_short
      YYSC_COUNT_LINES (${exit.newlines})
    @end
    @if anchors
      YY_AT_BOL () = yy_cp[-1] == '\n';
    @end
    @if uses_more
      ${g}yy_more_len = 0;
    @end
      goto yysc_next;
#endif
  @end
  @if exit.is_short
      YY_DO_BEFORE_ACTION
      goto yysc_action_${exit.rule};
  @else
      goto yysc_matched;
  @end
@end
