
/* Makes a buffer hold at least yyleast bytes, keeping its text. Returns 0 if there is no memory. */
static int
yysc_grow (YY_BUFFER_STATE yyb, size_t yyleast, size_t yyfilled${and_self})
{
  size_t yysize = yyleast + yyleast / 2 + 16;
  char *yybytes;
  if (yysize > ~0U / 2 - 2)
    return 0;
  yybytes = (char *) (yyb->yy_is_our_buffer ? yyrealloc (yyb->yy_ch_buf, yysize + 2${and_me})
                                            : yyalloc (yysize + 2${and_me}));
  if (!yybytes)
    return 0;
  if (!yyb->yy_is_our_buffer)
    memcpy (yybytes, yyb->yy_ch_buf, yyfilled + 2);
  yyb->yy_ch_buf = yyb->yy_buf_pos = yybytes;
  yyb->yy_buf_size = (int) yysize;
  yyb->yy_is_our_buffer = 1;
  return 1;
}

/* Reads more input. The present token and all after it move to the front of the buffer. */
YYSC_APART ${local}int
${member}yy_get_next_buffer (${self})
{
${guts}
  YY_BUFFER_STATE yyb = YY_CURRENT_BUFFER_LVALUE;
  char *yyfirst;
  size_t yykept, yytoken_at, yynext_at;
  int yyroom, yyhas_room, yysc_got = 0;

  if (yyb->yy_buffer_status == YY_BUFFER_NEW)
    {
      yyb->yy_input_file = ${cxx?yyin.rdbuf ()$:yyin};
      yyb->yy_buffer_status = YY_BUFFER_NORMAL;
    }
  if (${g}yy_c_buf_p > YYSC_END)
    ${token} = ${g}yy_c_buf_p = YYSC_END;
  if (!yyb->yy_fill_buffer || yyb->yy_buffer_status == YY_BUFFER_EOF_PENDING)
    return EOB_ACT_END_OF_FILE;

  yyfirst = ${token} < ${g}yy_c_buf_p ? ${token} : ${g}yy_c_buf_p;
  yykept = (size_t) (YYSC_END - yyfirst);
  yytoken_at = (size_t) (${token} - yyfirst);
  yynext_at = (size_t) (${g}yy_c_buf_p - yyfirst);
  if (yyfirst != yyb->yy_ch_buf)
    memmove (yyb->yy_ch_buf, yyfirst, yykept + 2);
  yyhas_room = yykept + 1 < (size_t) yyb->yy_buf_size
    || yysc_grow (yyb, yykept + 2, yykept${and_me});
  /* All is in order before YY_INPUT runs, since it may never return. */
  ${token} = ${g}yytext_ptr = yyb->yy_ch_buf + yytoken_at;
  ${g}yy_c_buf_p = yyb->yy_ch_buf + yynext_at;
  ${g}yy_n_chars = yyb->yy_n_chars = (int) yykept;
  YYSC_LIMIT = YYSC_END;
  if (!yyhas_room)
    {
      YY_FATAL_ERROR ("out of dynamic memory in yy_get_next_buffer()");
      return YYSC_FAILED;
    }

  yyroom = yyb->yy_buf_size - (int) yykept - 1;
  if (yyroom > YY_READ_BUF_SIZE)
    yyroom = YY_READ_BUF_SIZE;
  YY_INPUT ((&yyb->yy_ch_buf[yykept]), yysc_got, yyroom);
  if (yyb != YY_CURRENT_BUFFER)
    return YYSC_FAILED;

  if (yysc_got <= 0)
    yyb->yy_buffer_status = YY_BUFFER_EOF_PENDING;
  ${g}yy_n_chars = yyb->yy_n_chars = (int) yykept + (yysc_got > 0 ? yysc_got : 0);
  YYSC_LIMIT = YYSC_END;
  YYSC_LIMIT[0] = YYSC_LIMIT[1] = YY_END_OF_BUFFER_CHAR;
  ${g}yy_hold_char = *${g}yy_c_buf_p;
  return yysc_got > 0 ? EOB_ACT_CONTINUE_SCAN : EOB_ACT_END_OF_FILE;
}
