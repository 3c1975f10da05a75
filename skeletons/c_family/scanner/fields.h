@# The members of the input, in C and in C++. The includer sets input_type and size_type.
  /* The text is not copied or changed, and needs no NUL after it.  */
  const char *text;
  ${size_type} length;
  const char *name; /* For messages.  */
  int errors; /* How many the last parse has reported.  */
  /* Gets each error.  If it is null, they go to standard error as NAME:LINE:COLUMN: MESSAGE.  */
  void (*on_error) (${input_type} *yyin, ${size_type} yywhere, const char *yymessage);
  void *data; /* The user's own.  */
@if scanner.external
  ${size_type} begin, end; /* Of the token that the hook for %external makes.  */
@end

  /* The rest is the parser's.  */
  const char *yyfirst, *yysafe, *yytoken;
  char *yyowned;
  ${size_type} yylocated, yyline, yycolumn;
@if scanner.modes
  int yymode;
  ${size_type} *yyframes, yydepth, yyroom;
@end
@if scanner.defers
  int yykeyword; /* The soft keyword that the last token was not taken for, or 0.  */
@end
@if scanner.asks
  const void *yystack${glr?, *yysplit};
@end
