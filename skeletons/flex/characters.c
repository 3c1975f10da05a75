@# What actions use to change the input: unput, input, and the text of %array.
@if has_unput || array

  @if !array
#ifndef YY_NO_UNPUT
  @end
${local}void
${member}yyunput (int yyc, char *yystart${and_self})
{
${guts}
  YY_BUFFER_STATE yyb;
  (void) yystart;
  if (!YYSC_HAS_BUFFER ())
    return;
  yyb = YY_CURRENT_BUFFER_LVALUE;
  *${g}yy_c_buf_p = ${g}yy_hold_char;
  if (${g}yy_c_buf_p == yyb->yy_ch_buf)
    {
      /* The text moves up by a share of its size, so that many calls take linear time. */
      size_t yyfilled = (size_t) ${g}yy_n_chars, yygap = yyfilled / 2 + 16;
      size_t yytoken_at = (size_t) (${token} - yyb->yy_ch_buf);
      if ((yyfilled + yygap > (size_t) yyb->yy_buf_size || !yyb->yy_is_our_buffer)
          && !yysc_grow (yyb, yyfilled + yygap, yyfilled${and_me}))
        {
          YY_FATAL_ERROR ("out of dynamic memory in unput()");
          return;
        }
      ${g}yy_c_buf_p = yyb->yy_ch_buf + yygap;
      memmove (${g}yy_c_buf_p, yyb->yy_ch_buf, yyfilled + 2);
      ${token} = ${g}yytext_ptr = ${g}yy_c_buf_p + yytoken_at;
      ${g}yy_n_chars = yyb->yy_n_chars = (int) (yyfilled + yygap);
      YYSC_LIMIT = YYSC_END;
    }
  ${g}yy_hold_char = *--${g}yy_c_buf_p = (char) yyc;
  @if counts_lines
  if (yyc == '\n')
    --yylineno;
  @end
}
  @if !array
#endif
  @end
@end
@if has_input

#ifndef YY_NO_INPUT
/* Returns 0 at the end of the input. */
${local}int
  @if cxx
yyFlexLexer::yyinput ()
  @else
# ifdef __cplusplus
yyinput (${self})
# else
input (${self})
# endif
  @end
{
${guts}
  int yyc;
  while (YYSC_UNLIKELY (!${g}yy_hold_char))
    {
      int yystatus;
      if (!YYSC_HAS_BUFFER ())
        return 0;
      if (${g}yy_c_buf_p < YYSC_END)
        break;
      yystatus = yy_get_next_buffer (${me});
      if (yystatus == YYSC_FAILED)
        return 0;
      if (yystatus == EOB_ACT_CONTINUE_SCAN)
        continue;
      /* As after a restart, the file is asked again. But yytext stays. */
      YY_CURRENT_BUFFER_LVALUE->yy_buffer_status = YY_BUFFER_NEW;
      YY_AT_BOL () = 1;
      ${g}yy_did_buffer_switch_on_eof = 0;
      if (yywrap (${me}))
        return 0;
      if (!${g}yy_did_buffer_switch_on_eof)
        YY_NEW_FILE;
    }
  yyc = (unsigned char) ${g}yy_hold_char;
  *${g}yy_c_buf_p++ = '\0';
  ${g}yy_hold_char = *${g}yy_c_buf_p;
  @if anchors
  YY_AT_BOL () = yyc == '\n';
  @end
  @if counts_lines
  YYSC_COUNT_LINES (yyc == '\n')
  @end
  return yyc;
}
#endif
@end
@if array

static void
yysc_copy_text (${self})
{
${guts}
  size_t yylength = (size_t) (${g}yy_c_buf_p - ${token});
  size_t yyroom = (size_t) (YYLMAX - 1 - YYSC_MORE);
  if (yylength > yyroom)
    {
      YY_FATAL_ERROR ("token too large, exceeds YYLMAX");
      yylength = yyroom;
    }
  memcpy (yytext + YYSC_MORE, ${token}, yylength);
  yyleng = YYSC_MORE + (int) yylength;
  yytext[yyleng] = '\0';
}

/* yyless. What yymore added to the array has left the buffer, and is pushed back. */
static YYSC_UNUSED void
yysc_keep_text (int yycount${and_self})
{
${guts}
  int yyearlier = YYSC_MORE;
  char *yyrest = ${token} + (yycount > yyearlier ? yycount - yyearlier : 0);
  *${g}yy_c_buf_p = ${g}yy_hold_char;
  YYSC_UNCOUNT_LINES (yyrest);
  YYSC_HOLD (yyrest);
  while (yyearlier > yycount)
    {
      yyunput (yytext[--yyearlier], ${g}yytext_ptr${and_me});
      ${token} = ${g}yy_c_buf_p;
    }
  @if uses_more
  ${g}yy_more_len = yyearlier;
  @end
  yyleng = yycount;
  yytext[yycount] = '\0';
}
@end
