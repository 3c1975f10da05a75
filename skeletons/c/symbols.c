@# Printing and destroying symbols.
#if ${PREFIX}DEBUG
int yydebug;
# define YYLR_TRACING YYLR_UNLIKELY (yydebug)
# define YYDPRINTF(Arguments) do { if (YYLR_TRACING) YYFPRINTF Arguments; } while (0)

@if locations
# if !defined YYLOCATION_PRINT && defined YY_LOCATION_PRINT
#  define YYLOCATION_PRINT(File, Location) YY_LOCATION_PRINT (File, *(Location))
# elif !defined YYLOCATION_PRINT
#  if defined ${PREFIX}LTYPE_IS_TRIVIAL && ${PREFIX}LTYPE_IS_TRIVIAL
/* "1.2-3", or "1.2-4.3" across lines.  Negative numbers are left out.  Returns the length.  */
static int
yy_location_print_ (FILE *yyo, const yylr_location_t *yywhere)
{
  int yylast = yywhere->last_column != 0 ? yywhere->last_column - 1 : 0;
  int yyone_line = yywhere->last_line <= yywhere->first_line;
  int yylength = 0;
  if (0 <= yywhere->first_line)
    yylength += YYFPRINTF (yyo, "%d", yywhere->first_line);
  if (0 <= yywhere->first_line && 0 <= yywhere->first_column)
    yylength += YYFPRINTF (yyo, ".%d", yywhere->first_column);
  if (0 <= yywhere->last_line && !yyone_line)
    yylength += YYFPRINTF (yyo, "-%d", yywhere->last_line);
  if (0 <= yywhere->last_line && 0 <= yylast && (!yyone_line || yywhere->first_column < yylast))
    yylength += YYFPRINTF (yyo, yyone_line ? "-%d" : ".%d", yylast);
  return yylength;
}
#   define YYLOCATION_PRINT yy_location_print_
#  else
#   define YYLOCATION_PRINT(File, Location) ${scanner?YYFPRINTF (File, "%lu-%lu", YY_CAST (unsigned long, (Location)->begin), YY_CAST (unsigned long, (Location)->end))$:((void) 0)}
#  endif
#  define YY_LOCATION_PRINT(File, Location) YYLOCATION_PRINT (File, &(Location))
# endif

@end
/* Runs the symbol's %printer.  */
static void
yy_symbol_value_print (FILE *yyo, yysymbol_kind_t yykind, const yylr_value_t *yyvaluep${locations?, const yylr_location_t *yylocationp}${parse.formals})
{
  FILE *yyoutput = yyo;
  YY_USE (yyoutput); YY_USE (yykind);${locations? YY_USE (yylocationp);}${parse.uses}
  if (!yyvaluep)
    return;
${code.pre-printer}
@if printers
  switch (YY_CAST (int, yykind))
    {
${printers}
    default:
      break;
    }
@end
${code.post-printer}
}

static void
yy_symbol_print (FILE *yyo, yysymbol_kind_t yykind, const yylr_value_t *yyvaluep${locations?, const yylr_location_t *yylocationp}${parse.formals})
{
  YYFPRINTF (yyo, "%s %s (", yykind < YYNTOKENS ? "token" : "nterm", yysymbol_name (yykind));
@if locations
  YYLOCATION_PRINT (yyo, yylocationp);
  YYFPRINTF (yyo, ": ");
@end
  yy_symbol_value_print (yyo, yykind, yyvaluep${locations?, yylocationp}${parse.arguments});
  YYFPRINTF (yyo, ")");
}

# define YY_SYMBOL_PRINT(Title, Kind, Value, Location)                                  \
  do                                                                                    \
    if (YYLR_TRACING)                                                                   \
      {                                                                                 \
        YYFPRINTF (stderr, "%s ", Title);                                               \
        yy_symbol_print (stderr, Kind, Value${locations?, Location}${parse.arguments}); \
        YYFPRINTF (stderr, "\n");                                                       \
      }                                                                                 \
  while (0)
#else
# define YYLR_TRACING 0
# define YYDPRINTF(Arguments) ((void) 0)
# define YY_SYMBOL_PRINT(Title, Kind, Value, Location) ((void) 0)
#endif

/* Lets go of a symbol that no action will see.  */
static void
yydestruct (const char *yymsg, yysymbol_kind_t yykind, yylr_value_t *yyvaluep${locations?, yylr_location_t *yylocationp}${parse.formals})
{
  YY_USE (yymsg); YY_USE (yykind); YY_USE (yyvaluep);${locations? YY_USE (yylocationp);}${parse.uses}
  YY_SYMBOL_PRINT (yymsg, yykind, yyvaluep, yylocationp);
@if destructors
  switch (YY_CAST (int, yykind))
    {
${destructors}
    default:
      break;
    }
@end
}

#define YYLR_DESTROY(Why, Kind, Value, Location) \
  yydestruct (Why, Kind, Value${locations?, Location}${parse.arguments})
