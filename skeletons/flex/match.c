
/* Matches the token at yy_c_buf_p by the tables, and reads input as it is needed. Leaves
   yy_c_buf_p at the token's end and returns the rule. Returns 0 at the end of the file. */
YYSC_APART ${local}int
${member}${match} (${self})
{
${guts}
  int yystate, yyrule = 0, yystatus = EOB_ACT_CONTINUE_SCAN;
  size_t yyseen = 0, yymatched = 0;

  ${g}yy_hold_char = *${g}yy_c_buf_p;
  ${token} = ${g}yytext_ptr = ${g}yy_c_buf_p - YY_MORE_ADJ;
  if (!YYSC_HAS_BUFFER ())
    return YYSC_FAILED;
  if ((unsigned) YYSC_ENTRY >= ${entry_count})
    {
      YY_FATAL_ERROR ("the scanner is in a start condition that does not exist");
      BEGIN (0);
    }

  for (yystate = (int) yysc_starts[YYSC_ENTRY]; yystatus == EOB_ACT_CONTINUE_SCAN;)
    {
      const char *yystart = ${g}yy_c_buf_p, *yyat = yystart + yyseen, *yyend = YYSC_END;
      while (yyat < yyend && (yystate = yysc_move (yystate, (unsigned char) *yyat++)) != 0)
        if (yysc_winners[yystate])
          {
            yyrule = (int) yysc_winners[yystate];
            yymatched = (size_t) (yyat - yystart);
          }
      /* Reading on past a finished token would make an interactive program wait. */
      if (yystate == 0 || yystate >= YYSC_FIRST_FINAL)
        break;
      yyseen = (size_t) (yyat - yystart);
@if debugs
      if (yy_flex_debug)
        fputs ("--(end of buffer or a NUL)\n", stderr);
@end
      yystatus = yy_get_next_buffer (${me});
    }

  if (yystatus != YYSC_FAILED && yyrule)
    {
      ${g}yy_c_buf_p += yymatched;
      return yyrule;
    }
  yyleng = YYSC_MORE + 1;
@if array
  yytext[YYSC_MORE] = '\0';
@end
  if (yystatus == YYSC_FAILED)
    YY_FLUSH_BUFFER;
  else if (YY_CURRENT_BUFFER_LVALUE->yy_fill_buffer)
    YY_NEW_FILE;
@if uses_more
  ${g}yy_more_len = 0;
@end
  return yystatus == YYSC_FAILED ? YYSC_FAILED : 0;
}
