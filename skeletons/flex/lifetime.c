@# Making and ending a C scanner, and reaching its variables from outside.
@for accessors
  @if accessor.gets

${accessor.type}
yyget_${accessor.name} (${self})
{
${guts}
  return ${accessor.in_buffer?!YY_CURRENT_BUFFER ? 0 : }${accessor.variable};
}
  @end
  @if accessor.sets

void
yyset_${accessor.name} (${accessor.type} yyvalue${and_self})
{
${guts}
    @if accessor.in_buffer
  if (!YY_CURRENT_BUFFER)
    {
      YY_FATAL_ERROR ("yyset_${accessor.name} called with no buffer");
      return;
    }
    @end
  ${accessor.variable} = yyvalue;
}
  @end
@end

/* Makes the scanner as new. It frees nothing, for users who free their memory in one piece. */
static int
yy_init_globals (${self})
{
${guts}
  ${g}yy_buffer_stack = NULL;
  ${g}yy_buffer_stack_top = ${g}yy_buffer_stack_max = 0;
  ${g}yy_init = ${g}yy_start = 0;
  yyin = ${initializes_streams?stdin$:NULL};
  yyout = ${initializes_streams?stdout$:NULL};
@if counts_lines && !reentrant
  yylineno = 1;
@end
@if uses_more
  ${g}yy_more_flag = ${g}yy_more_len = 0;
@end
@if has_stack
  ${g}yy_start_stack = NULL;
  ${g}yy_start_stack_ptr = ${g}yy_start_stack_depth = 0;
@end
@if rejects
  ${trail} = NULL;
  ${trail_size} = 0;
@end
@if searches
  ${heads} = NULL;
  ${heads_size} = 0;
@end
  yy_load_buffer_state (${me});
  return 0;
}
@if reentrant

/* yyscanner is what yyalloc gets, since there is no scanner yet. */
static int
yysc_create (yyscan_t *yyresult, yyscan_t yyscanner)
{
  struct yyguts_t *yyg = NULL;
  if (yyresult)
    *yyresult = yyg = (struct yyguts_t *) yyalloc (sizeof *yyg, yyscanner);
  if (!yyg)
    {
      errno = yyresult ? ENOMEM : EINVAL;
      return 1;
    }
  memset ((void *) yyg, 0, sizeof *yyg);
  return yy_init_globals (yyg);
}

int
yylex_init (yyscan_t *yyresult)
{
  return yysc_create (yyresult, NULL);
}

int
yylex_init_extra (YY_EXTRA_TYPE yyvalue, yyscan_t *yyresult)
{
  struct yyguts_t yystand_in;
  memset ((void *) &yystand_in, 0, sizeof yystand_in);
  yystand_in.yyextra_r = yyvalue;
  if (yysc_create (yyresult, &yystand_in))
    return 1;
  ((struct yyguts_t *) *yyresult)->yyextra_r = yyvalue;
  return 0;
}
@end

int
yylex_destroy (${self})
{
${guts}
@include flex/release.c
@if reentrant
  yyfree (yyscanner, yyscanner);
@else
  yy_init_globals ();
@end
  return 0;
}

static YYSC_UNUSED yynoreturn void
yy_fatal_error (const char *yymessage${and_self})
{
${guts}
  fprintf (stderr, "%s\n", yymessage);
  exit (YY_EXIT_FAILURE);
}
@if has_main

int
main (void)
{
  @if reentrant
  yyscan_t yyscanner;
  if (yylex_init (&yyscanner))
    return YY_EXIT_FAILURE;
  @end
  yylex (${me});
  return yylex_destroy (${me});
}
@end
