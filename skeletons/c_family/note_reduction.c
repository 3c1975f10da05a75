@# Part of the parsing function: what GLR and exact errors must know of an empty rule.
@if glr
  if (yylen == 0)
    YYGLR_NOTE_START (yyssp + 1 - ${stack_bottom}, 0);
@end
@if keeps_states
  yylr_empties += yylen == 0;
@end
