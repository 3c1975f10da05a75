@if has_yyalloc

void *
yyalloc (yy_size_t yysize${and_self})
{
${guts}
  return malloc (yysize);
}
@end
@if has_yyrealloc

void *
yyrealloc (void *yyblock, yy_size_t yysize${and_self})
{
${guts}
  return realloc (yyblock, yysize);
}
@end
@if has_yyfree

void
yyfree (void *yyblock${and_self})
{
${guts}
  free (yyblock);
}
@end

/* Outside an action there are no yy_bp and yy_cp. */
#undef yyless
#define yyless(yycount) do { YYSC_KEEP (yytext, yycount); } while (0)
