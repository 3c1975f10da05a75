@# The macros that the first section may have defined.

#ifndef YY_FATAL_ERROR
# define YY_FATAL_ERROR(yymessage) ${cxx?LexerError$:yy_fatal_error} (yymessage${and_me})
#endif
#ifndef YY_EXIT_FAILURE
# define YY_EXIT_FAILURE 2
#endif
#ifndef yyterminate
# define yyterminate() return YY_NULL
#endif
#ifndef ECHO
@if cxx
# define ECHO LexerOutput (yytext, yyleng)
@else
# define ECHO do { if (fwrite (yytext, (size_t) yyleng, 1, yyout)) {} } while (0)
@end
#endif

#ifndef YY_INPUT
@if cxx
# define YY_INPUT(yyinto, yyresult, yyroom) \
  if (((yyresult) = LexerInput (yyinto, yyroom)) < 0) \
    YY_FATAL_ERROR ("input in flex scanner failed");
@else
# define YY_INPUT(yyinto, yyresult, yyroom) \
  { \
    int yysc_count = yysc_read (yyin, YY_CURRENT_BUFFER_LVALUE, yyinto, (size_t) (yyroom)); \
    (yyresult) = yysc_count < 0 ? 0 : yysc_count; \
    if (yysc_count < 0) \
      YY_FATAL_ERROR ("input in flex scanner failed"); \
  }

/* Returns the number of bytes, or -1 after an error. */
static YYSC_UNUSED int
yysc_read (FILE *yyfile, YY_BUFFER_STATE yyb, char *yyinto, size_t yyroom)
{
  @if reads_descriptor
  int yycount;
  (void) yyb;
  while ((yycount = (int) read (fileno (yyfile), yyinto, yyroom)) < 0 && errno == EINTR)
    continue;
  return yycount;
  @else
  size_t yycount = 0;
  for (;; clearerr (yyfile))
    {
      int yyc = 0;
      errno = 0;
      if (!yyb->yy_is_interactive)
        yycount = fread (yyinto, 1, yyroom, yyfile);
      else
        while (yycount < yyroom && yyc != '\n' && (yyc = getc (yyfile)) != EOF)
          yyinto[yycount++] = (char) yyc;
      if (yycount > 0 || !ferror (yyfile))
        return (int) yycount;
      if (errno != EINTR)
        return -1;
    }
  @end
}
@end
#endif

/* Unless something is to happen at every match, an empty action needs no yytext. */
#if !defined YY_USER_ACTION && !defined YY_BREAK
# define YYSC_SKIPS_EMPTY_ACTIONS
#endif
#ifndef YY_USER_ACTION
# define YY_USER_ACTION
#endif
#ifndef YY_BREAK
# define YY_BREAK break;
#endif
@if anchors
#define YY_RULE_SETUP \
  if (yyleng > 0) \
    YY_AT_BOL () = yytext[yyleng - 1] == '\n'; \
  YY_USER_ACTION
@else
#define YY_RULE_SETUP YY_USER_ACTION
@end

/* The index in yysc_starts from which the next token is matched. */
#define YYSC_ENTRY (${g}yy_start - 1${anchors? + (YY_AT_BOL () != 0)})
@if counts_lines && reentrant
#define YYSC_COUNT_LINES(yycount) \
  { \
    int yysc_lines = (yycount); \
    YY_BUFFER_STATE yysc_buffer = YY_CURRENT_BUFFER_LVALUE; \
    yysc_buffer->yy_bs_lineno += yysc_lines; \
    yysc_buffer->yy_bs_column = yysc_lines ? 0 : yysc_buffer->yy_bs_column; \
  }
@elif counts_lines
#define YYSC_COUNT_LINES(yycount) { yylineno += (yycount); }
@end

