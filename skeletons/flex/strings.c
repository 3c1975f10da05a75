@# Buffers for text that is in memory.
@if has_yy_scan_buffer

/* Scans yybase in place. Its last two bytes are NULs, and are not part of the text. */
YY_BUFFER_STATE
yy_scan_buffer (char *yybase, yy_size_t yysize${and_self})
{
${guts}
  YY_BUFFER_STATE yyb = NULL;
  if (yysize < 2 || yybase[yysize - 2] || yybase[yysize - 1])
    return NULL;
  if (yysize > ~0U / 2)
    {
      YY_FATAL_ERROR ("the text for yy_scan_buffer() has 2 GiB or more");
      return NULL;
    }
  yyensure_buffer_stack (${me});
  if (${g}yy_buffer_stack)
    yyb = (YY_BUFFER_STATE) yyalloc (sizeof *yyb${and_me});
  if (!yyb)
    {
      YY_FATAL_ERROR ("out of dynamic memory in yy_scan_buffer()");
      return NULL;
    }
  yyb->yy_input_file = NULL;
  yyb->yy_ch_buf = yyb->yy_buf_pos = yybase;
  yyb->yy_buf_size = yyb->yy_n_chars = (int) yysize - 2;
  yyb->yy_is_our_buffer = yyb->yy_is_interactive = yyb->yy_fill_buffer = yyb->yy_bs_column = 0;
  yyb->yy_at_bol = yyb->yy_bs_lineno = 1;
  yyb->yy_buffer_status = YY_BUFFER_NEW;
  yy_switch_to_buffer (yyb${and_me});
  return yyb;
}
@end
@if has_yy_scan_bytes

YY_BUFFER_STATE
yy_scan_bytes (const char *yybytes, int yysize${and_self})
{
${guts}
  size_t yycount = (size_t) yysize;
  char *yycopy = yysize < 0 ? NULL : (char *) yyalloc (yycount + 2${and_me});
  YY_BUFFER_STATE yyb;
  if (!yycopy)
    {
      YY_FATAL_ERROR ("out of dynamic memory in yy_scan_bytes()");
      return NULL;
    }
  if (yycount)
    memcpy (yycopy, yybytes, yycount);
  yycopy[yycount] = yycopy[yycount + 1] = YY_END_OF_BUFFER_CHAR;
  yyb = yy_scan_buffer (yycopy, yycount + 2${and_me});
  if (yyb)
    yyb->yy_is_our_buffer = 1;
  else
    yyfree (yycopy${and_me});
  return yyb;
}
@end
@if has_yy_scan_string

YY_BUFFER_STATE
yy_scan_string (const char *yystring${and_self})
{
  size_t yycount = strlen (yystring);
  return yy_scan_bytes (yystring, yycount > ~0U / 2 ? -1 : (int) yycount${and_me});
}
@end
