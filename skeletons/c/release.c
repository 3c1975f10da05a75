@# Part of the parsing function: the last steps before it returns.
@if glr
  yyglr_free (&yyglr);
  yyglr_free_cells (&yyglr_cells);
@end
@if !push
  YYLR_RELEASE_STACKS ();
@end
@if several_starts
  *yylr_error_count = yynerrs;
@end
