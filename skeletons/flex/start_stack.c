@if has_yy_push_state

${local}void
${member}yy_push_state (int yycondition${and_self})
{
${guts}
  if (${g}yy_start_stack_ptr >= ${g}yy_start_stack_depth)
    {
      size_t yydepth = 2 * (size_t) ${g}yy_start_stack_depth + YY_START_STACK_INCR;
      void *yylarger = yydepth > ~0U / 8 ? NULL
        : ${g}yy_start_stack ? yyrealloc (${g}yy_start_stack, yydepth * sizeof (int)${and_me})
        : yyalloc (yydepth * sizeof (int)${and_me});
      if (!yylarger)
        {
          YY_FATAL_ERROR ("out of memory expanding start-condition stack");
          return;
        }
      ${g}yy_start_stack = (int *) yylarger;
      ${g}yy_start_stack_depth = (int) yydepth;
    }
  ${g}yy_start_stack[${g}yy_start_stack_ptr++] = YY_START;
  BEGIN (yycondition);
}
@end
@if has_yy_pop_state

${local}void
${member}yy_pop_state (${self})
{
${guts}
  if (${g}yy_start_stack_ptr > 0)
    BEGIN (${g}yy_start_stack[--${g}yy_start_stack_ptr]);
  else
    {
      YY_FATAL_ERROR ("start-condition stack underflow");
    }
}
@end
@if has_yy_top_state

${local}int
${member}yy_top_state (${self})
{
${guts}
  return ${g}yy_start_stack_ptr > 0 ? ${g}yy_start_stack[${g}yy_start_stack_ptr - 1] : YY_START;
}
@end
