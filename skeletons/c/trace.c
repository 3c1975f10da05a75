@# The trace of the stack and of reductions.
#if ${PREFIX}DEBUG
static void
yy_stack_print (const yy_state_t *yybottom, const yy_state_t *yytop)
{
  YYFPRINTF (stderr, "Stack now");
  for (; yybottom <= yytop; ++yybottom)
    YYFPRINTF (stderr, " %d", YY_CAST (int, yylr_state_numbers[YYLR_CODE (*yybottom)]));
  YYFPRINTF (stderr, "\n");
}

static void
yy_reduce_print (long yyslot, const yy_state_t *yyssp, const yylr_value_t *yyvsp${locations?, const yylr_location_t *yylsp}${parse.formals})
{
  int yylength = YY_CAST (int, yylr_lengths[yyslot]);
  int yyi;
  YYFPRINTF (stderr, "Reducing stack by rule %d (line %d):\n",
             YY_CAST (int, yylr_rule_numbers[yyslot]), YY_CAST (int, yylr_lines[yyslot]));
  for (yyi = 1 - yylength; yyi <= 0; ++yyi)
    {
      YYFPRINTF (stderr, "   $%d = ", yylength + yyi);
      yy_symbol_print (stderr, YY_ACCESSING_SYMBOL (yyssp[yyi]), yyvsp + yyi${locations?, yylsp + yyi}${parse.arguments});
      YYFPRINTF (stderr, "\n");
    }
}

# define YY_STACK_PRINT() do { if (YYLR_TRACING) yy_stack_print (yyss, yyssp); } while (0)
# define YY_REDUCE_PRINT()                                                             \
  do                                                                                   \
    if (YYLR_TRACING && ${several_starts?YYLR_FIRST_ACCEPTING$:YYLR_FIRST_REDUCING} <= yylr_next) \
      yy_reduce_print (yylr_next, yyssp, yyvsp${locations?, yylsp}${parse.arguments}); \
  while (0)
#else
# define YY_STACK_PRINT() ((void) 0)
# define YY_REDUCE_PRINT() ((void) 0)
#endif
