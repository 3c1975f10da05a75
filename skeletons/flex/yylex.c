
YY_DECL
{
  char *yy_bp; /* The start of the match, */
  char *yy_cp; /* and its end. */
  int yy_act;
  int yysc_c;
@if backs_up || walks
  char *yysc_mark; /* The end of the longest match so far, whose rule is yy_act. */
@end
@if walks
  int yysc_state;
@end
@if rejects
  int yysc_entry = 0, yysc_length = 0, yysc_is_recorded = 0;
@end
${guts}
@if bridge && !reentrant
  YYSTYPE *yylval YYSC_UNUSED;
@end
@if locations && !reentrant
  YYLTYPE *yylloc YYSC_UNUSED;
@end
@if bridge
  yylval = yylval_param;
@end
@if locations
  yylloc = yylloc_param;
@end

  if (YYSC_UNLIKELY (!${g}yy_init))
    {
      ${g}yy_init = 1;
#ifdef YY_USER_INIT
      YY_USER_INIT;
#endif
      if (!${g}yy_start)
        BEGIN (0);
@if cxx
      if (!yyin.rdbuf ())
        yyin.rdbuf (std::cin.rdbuf ());
      if (!yyout.rdbuf ())
        yyout.rdbuf (std::cout.rdbuf ());
      (void) YYSC_HAS_BUFFER ();
@else
      if (!yyout)
        yyout = stdout;
      if (YYSC_HAS_BUFFER ())
        yyin = YY_CURRENT_BUFFER_LVALUE->yy_input_file;
@end
    }

  {
${entry_code}
  for (;;)
    {
      yy_cp = ${g}yy_c_buf_p;
      yysc_c = (unsigned char) ${g}yy_hold_char;
      *yy_cp = (char) yysc_c;
@if uses_more
      ${g}yy_more_len = 0;
      if (${g}yy_more_flag)
        {
          ${g}yy_more_flag = 0;
  @if array
          ${g}yy_more_len = (int) strlen (yytext);
  @else
          if (${token} <= yytext && yytext <= yy_cp)
            ${g}yy_more_len = (int) (yy_cp - yytext);
  @end
        }
@end
@if skips
#ifdef YYSC_SKIPS_EMPTY_ACTIONS
    yysc_next:
#endif
@end
      yy_bp = yy_cp;
@if backs_up || walks
      yysc_mark = yy_cp;
      yy_act = 0;
@end
${dispatch}
@include matcher/states.c
@include flex/exits.c

    yysc_slow:
      ${g}yy_c_buf_p = yy_bp;
      yy_act = ${match} (${me});
      yy_cp = ${g}yy_c_buf_p;
      yy_bp = ${token} + YY_MORE_ADJ;
      if (yy_act > 0)
        goto yysc_matched;
      if (yy_act == 0)
        {
          ${g}yy_did_buffer_switch_on_eof = 0;
          if (!yywrap (${me}))
            {
              if (!${g}yy_did_buffer_switch_on_eof)
                YY_NEW_FILE;
              continue;
            }
        }
@if rejects || searches
      goto yysc_ended;
    yysc_no_memory:
      YY_FATAL_ERROR ("out of dynamic memory in yylex()");
      YY_FLUSH_BUFFER;
    yysc_ended:
@end
      yy_bp = yy_cp = ${g}yy_c_buf_p;
      yy_act = YY_STATE_EOF (YY_START);
@if rejects
      yysc_length = 0;
@end
@if debugs
      if (yy_flex_debug)
        fprintf (stderr, "--EOF (start condition %d)\n", YY_START);
@end
      goto yysc_act;
@if rejects

  @include flex/reject.c
@end

    yysc_matched:
@if rejects
      yysc_entry = YYSC_ENTRY;
      yysc_length = (int) (yy_cp - yy_bp);
      yysc_is_recorded = 0;
      /* Other actions can reject only through a macro, so their trail is made when they do. */
      if (yysc_traits[yy_act] & YYSC_NAMES_REJECT)
        YYSC_RECORD_TRAIL ();
    yysc_chosen:
@end
@if cuts
      switch (yy_act)
        {
  @for cuts
        case ${cut.rule}:
    @if cut.searches
          if (!yysc_record (&${heads}, &${heads_size}, ${cut.head}, yy_bp,
                            (int) (yy_cp - yy_bp)${and_me}))
            goto yysc_no_memory;
          yy_cp = yy_bp + yysc_split (${heads}, ${cut.context}, yy_bp, (int) (yy_cp - yy_bp));
    @else
          yy_cp = ${cut.end};
    @end
          break;
  @end
        default:
          break;
        }
@end
@if counts_lines
      if (yysc_traits[yy_act] & YYSC_HOLDS_NEWLINES)
        YYSC_COUNT_LINES (yysc_newlines (yy_bp, yy_cp, YYSC_LIMIT))
@end
      YY_DO_BEFORE_ACTION
@if debugs
      if (yy_flex_debug && yy_act < YY_NUM_RULES)
        fprintf (stderr, "--accepting rule at line %ld (\"%s\")\n", (long) yysc_rule_lines[yy_act],
                 yytext);
      else if (yy_flex_debug)
        fprintf (stderr, "--accepting default rule (\"%s\")\n", yytext);
@end

    yysc_act:
      switch (yy_act)
        {
${actions}
        default:
          YY_FATAL_ERROR ("the scanner is in a start condition that does not exist");
          BEGIN (0);
        }
    }
  }
}
