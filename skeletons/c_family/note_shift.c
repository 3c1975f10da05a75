@# Part of the parsing function: what exact errors and GLR must know of a token that is now on the stack.
@if keeps_states
  YYLR_KEEP_STATES (${stack_bottom}, ${state_copy});
@end
@if glr
  YYGLR_NOTE_START (yyssp - ${stack_bottom}, 1);
@end
