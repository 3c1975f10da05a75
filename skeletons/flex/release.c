@# The statements that free all that a scanner holds.
  for (;; --${g}yy_buffer_stack_top)
    {
      yy_delete_buffer (YY_CURRENT_BUFFER${and_me});
      if (${g}yy_buffer_stack_top == 0)
        break;
    }
  if (${g}yy_buffer_stack)
    yyfree (${g}yy_buffer_stack${and_me});
@if has_stack
  if (${g}yy_start_stack)
    yyfree (${g}yy_start_stack${and_me});
@end
@if rejects
  if (${trail})
    yyfree (${trail}${and_me});
@end
@if searches
  if (${heads})
    yyfree (${heads}${and_me});
@end
