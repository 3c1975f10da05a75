@# The states as code. yy_cp is at the next byte, which is in yysc_c. A NUL may be the end of the
@# buffer, so every way out tests for one, and the includer's yysc_slow then matches the token anew.
${states}
@if walks
      /* States that are seldom reached are looked up in the tables. */
  @if walks_on
    yysc_walk:
  @end
      do
        {
  @if margin
          if (YYSC_UNLIKELY (yyin->yysafe <= yy_cp))
            goto yysc_slow;
  @end
          yysc_c = (unsigned char) *++yy_cp;
          if (yysc_winners[yysc_state])
            {
              yy_act = (int) yysc_winners[yysc_state];
              yysc_mark = yy_cp;
            }
  @if walks_from_start
        yysc_walk_test: ;
  @end
        }
      while (yysc_c && (yysc_state = yysc_move (yysc_state, yysc_c)) != 0);
@end
@if backs_up
    yysc_back:
@end
@if backs_up || walks
      if (YYSC_UNLIKELY (!yysc_c))
        goto yysc_slow;
      yy_cp = yysc_mark;
      goto yysc_matched;
@end
