#ifndef YYRHSLOC
# define YYRHSLOC(Rhs, K) ${rhs_location}
#endif

/* A phrase spans its symbols.  An empty one stands at the end of the symbol before it.  */
#ifndef YYLLOC_DEFAULT
# define YYLLOC_DEFAULT(Current, Rhs, N)                                        \
  do                                                                            \
    {                                                                           \
@if scanner
      (Current).begin = (N) ? YYRHSLOC (Rhs, 1).begin : YYRHSLOC (Rhs, 0).end;  \
      (Current).end = YYRHSLOC (Rhs, N).end;                                    \
@else
      (Current).first_line = (N) ? YYRHSLOC (Rhs, 1).first_line : YYRHSLOC (Rhs, 0).last_line; \
      (Current).first_column                                                    \
        = (N) ? YYRHSLOC (Rhs, 1).first_column : YYRHSLOC (Rhs, 0).last_column; \
      (Current).last_line = YYRHSLOC (Rhs, N).last_line;                        \
      (Current).last_column = YYRHSLOC (Rhs, N).last_column;                    \
@end
    }                                                                           \
  while (0)
#endif
