#define YYSC_RECORD_TRAIL() \
  do \
    { \
      if (!yysc_record (&${trail}, &${trail_size}, yysc_entry, yy_bp, yysc_length${and_me})) \
        goto yysc_no_memory; \
      yysc_is_recorded = 1; \
    } \
  while (0)
      goto yysc_reject; /* Never reached; it keeps the label in use. */
    yysc_reject:
      yy_bp = ${token} + YY_MORE_ADJ;
      /* At the end of a file, or after a switch of buffers, there is no match to go back to. */
      if (!yysc_length || !YY_CURRENT_BUFFER || YYSC_END - yy_bp < yysc_length)
        continue;
      *${g}yy_c_buf_p = ${g}yy_hold_char;
      YYSC_UNCOUNT_LINES (yy_bp);
      if (!yysc_is_recorded)
        YYSC_RECORD_TRAIL ();
      yy_act = yysc_next_choice (${trail}, &yysc_length, yy_act);
      if (!yy_act)
        {
          yy_act = YY_NUM_RULES;
          yysc_length = 1;
        }
      yy_cp = yy_bp + yysc_length;
      goto yysc_chosen;
