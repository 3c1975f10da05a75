
/* Makes the scanner go on in the current buffer, or in none. */
${local}void
${member}yy_load_buffer_state (${self})
{
${guts}
  YY_BUFFER_STATE yyb = YY_CURRENT_BUFFER;
  ${token} = ${g}yy_c_buf_p = yyb ? yyb->yy_buf_pos : &${g}yy_hold_char;
  ${g}yy_hold_char = yyb ? *yyb->yy_buf_pos : '\0';
  ${g}yy_n_chars = yyb ? yyb->yy_n_chars : 0;
  YYSC_LIMIT = yyb ? YYSC_END : NULL;
@if uses_more && !array
  ${g}yy_more_len = 0;
@end
  if (yyb)
    {
      ${g}yytext_ptr = yyb->yy_buf_pos;
      ${cxx?yyin.rdbuf (yyb->yy_input_file)$:yyin = yyb->yy_input_file};
    }
}

#define YYSC_SAVE_BUFFER_STATE() \
  (*${g}yy_c_buf_p = ${g}yy_hold_char, \
   YY_CURRENT_BUFFER_LVALUE->yy_buf_pos = ${g}yy_c_buf_p, \
   YY_CURRENT_BUFFER_LVALUE->yy_n_chars = ${g}yy_n_chars)

/* Makes room for one buffer more. */
${local}void
${member}yyensure_buffer_stack (${self})
{
${guts}
  size_t yyi = ${g}yy_buffer_stack_max, yycount = 2 * yyi + 4;
  size_t yysize = yycount * sizeof (YY_BUFFER_STATE);
  void *yylarger;
  if (${g}yy_buffer_stack_top + 1 < yyi)
    return;
  yylarger = yyi ? yyrealloc (${g}yy_buffer_stack, yysize${and_me}) : yyalloc (yysize${and_me});
  if (!yylarger)
    {
      YY_FATAL_ERROR ("out of dynamic memory in yyensure_buffer_stack()");
      return;
    }
  ${g}yy_buffer_stack = (YY_BUFFER_STATE *) yylarger;
  ${g}yy_buffer_stack_max = yycount;
  while (yyi < yycount)
    ${g}yy_buffer_stack[yyi++] = NULL;
}

${local}void
${member}yy_init_buffer (YY_BUFFER_STATE yyb, ${stream}yyfile${and_self})
{
  int yyerrno = errno;
  yyb->yy_input_file = ${cxx?yyfile.rdbuf ()$:yyfile};
  yyb->yy_fill_buffer = 1;
@if always_interactive
  yyb->yy_is_interactive = 1;
@elif never_interactive || cxx
  yyb->yy_is_interactive = 0;
@else
  yyb->yy_is_interactive = yyfile && isatty (fileno (yyfile)) > 0;
@end
  yy_flush_buffer (yyb${and_me});
  errno = yyerrno;
}

void
${member}yy_flush_buffer (YY_BUFFER_STATE yyb${and_self})
{
${guts}
  if (!yyb)
    return;
  yyb->yy_n_chars = 0;
  yyb->yy_buf_pos = yyb->yy_ch_buf;
  yyb->yy_ch_buf[0] = yyb->yy_ch_buf[1] = YY_END_OF_BUFFER_CHAR;
  yyb->yy_at_bol = 1;
  yyb->yy_buffer_status = YY_BUFFER_NEW;
  if (yyb == YY_CURRENT_BUFFER)
    yy_load_buffer_state (${me});
}

YY_BUFFER_STATE
${member}yy_create_buffer (${stream}yyfile, int yysize${and_self})
{
${guts}
  size_t yyroom = yysize > 0 ? (size_t) yysize : 0;
  YY_BUFFER_STATE yyb = (YY_BUFFER_STATE) yyalloc (sizeof *yyb${and_me});
  if (yyb && (yyb->yy_ch_buf = (char *) yyalloc (yyroom + 2${and_me})) != NULL)
    {
      yyb->yy_buf_size = (int) yyroom;
      yyb->yy_is_our_buffer = 1;
      yyb->yy_bs_lineno = 1;
      yyb->yy_bs_column = 0;
      yy_init_buffer (yyb, yyfile${and_me});
      return yyb;
    }
  if (yyb)
    yyfree (yyb${and_me});
  YY_FATAL_ERROR ("out of dynamic memory in yy_create_buffer()");
  return NULL;
}

void
${member}yy_delete_buffer (YY_BUFFER_STATE yyb${and_self})
{
${guts}
  if (!yyb)
    return;
  if (yyb == YY_CURRENT_BUFFER)
    {
      YY_CURRENT_BUFFER_LVALUE = NULL;
      yy_load_buffer_state (${me});
    }
  if (yyb->yy_is_our_buffer)
    yyfree (yyb->yy_ch_buf${and_me});
  yyfree (yyb${and_me});
}

YYSC_APART void
${member}yyrestart (${stream}yyfile${and_self})
{
${guts}
  if (YY_CURRENT_BUFFER)
    yy_init_buffer (YY_CURRENT_BUFFER_LVALUE, yyfile${and_me});
  else
    {
      yyensure_buffer_stack (${me});
      if (${g}yy_buffer_stack)
        YY_CURRENT_BUFFER_LVALUE = yy_create_buffer (yyfile, YY_BUF_SIZE${and_me});
      yy_load_buffer_state (${me});
    }
}

void
${member}yy_switch_to_buffer (YY_BUFFER_STATE yyb${and_self})
{
${guts}
  yyensure_buffer_stack (${me});
  if (!${g}yy_buffer_stack || YY_CURRENT_BUFFER_LVALUE == yyb)
    return;
  if (YY_CURRENT_BUFFER_LVALUE)
    YYSC_SAVE_BUFFER_STATE ();
  YY_CURRENT_BUFFER_LVALUE = yyb;
  yy_load_buffer_state (${me});
  ${g}yy_did_buffer_switch_on_eof = 1;
}

void
${member}yypush_buffer_state (YY_BUFFER_STATE yyb${and_self})
{
${guts}
  if (!yyb)
    return;
  yyensure_buffer_stack (${me});
  if (${g}yy_buffer_stack_top + 1 >= ${g}yy_buffer_stack_max)
    {
      yy_delete_buffer (yyb${and_me});
      return;
    }
  if (YY_CURRENT_BUFFER_LVALUE)
    {
      YYSC_SAVE_BUFFER_STATE ();
      ++${g}yy_buffer_stack_top;
    }
  YY_CURRENT_BUFFER_LVALUE = yyb;
  yy_load_buffer_state (${me});
  ${g}yy_did_buffer_switch_on_eof = 1;
}

void
${member}yypop_buffer_state (${self})
{
${guts}
  if (!YY_CURRENT_BUFFER)
    return;
  yy_delete_buffer (YY_CURRENT_BUFFER_LVALUE${and_me});
  if (${g}yy_buffer_stack_top > 0)
    --${g}yy_buffer_stack_top;
  yy_load_buffer_state (${me});
  if (YY_CURRENT_BUFFER_LVALUE)
    ${g}yy_did_buffer_switch_on_eof = 1;
}
