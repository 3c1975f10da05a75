@# Printing and destroying symbols.
#if ${PREFIX}DEBUG
# ifndef YYFPRINTF
#  include <stdio.h>
#  define YYFPRINTF fprintf
# endif
int yydebug;
# define YY_TRACING YY_UNLIKELY (yydebug)
# define YYDPRINTF(Arguments) do { if (YY_TRACING) YYFPRINTF Arguments; } while (0)

@if locations
# if !defined YYLOCATION_PRINT && defined YY_LOCATION_PRINT
#  define YYLOCATION_PRINT(File, Location) YY_LOCATION_PRINT (File, *(Location))
# elif !defined YYLOCATION_PRINT
#  if defined ${PREFIX}LTYPE_IS_TRIVIAL && ${PREFIX}LTYPE_IS_TRIVIAL
/* "1.2-3", or "1.2-4.3" across lines.  Negative numbers are left out.  Returns the length.  */
static int
yy_location_print_ (FILE *yyo, const yy_location_t *yywhere)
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
#   define YYLOCATION_PRINT(File, Location) ((void) 0)
#  endif
#  define YY_LOCATION_PRINT(File, Location) YYLOCATION_PRINT (File, &(Location))
# endif

@end
static void
yy_symbol_print (FILE *yyo, yysymbol_kind_t yykind, const yy_value_t *yyvaluep${locations?, const yy_location_t *yylocationp}${parse.formals})
{
  FILE *yyoutput = yyo;
  YY_USE (yyoutput); YY_USE (yyvaluep);${locations? YY_USE (yylocationp);}${parse.uses}
  YYFPRINTF (yyo, "%s %s (", yykind < YYNTOKENS ? "token" : "nterm", yysymbol_name (yykind));
@if locations
  YYLOCATION_PRINT (yyo, yylocationp);
  YYFPRINTF (yyo, ": ");
@end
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
  YYFPRINTF (yyo, ")");
}

# define YY_SYMBOL_PRINT(Title, Kind, Value, Location)                              \
  do                                                                                \
    if (YY_TRACING)                                                                 \
      {                                                                             \
        YYFPRINTF (stderr, "%s ", Title);                                           \
        yy_symbol_print (stderr, Kind, Value${locations?, Location}${parse.arguments}); \
        YYFPRINTF (stderr, "\n");                                                   \
      }                                                                             \
  while (0)
#else
# define YY_TRACING 0
# define YYDPRINTF(Arguments) ((void) 0)
# define YY_SYMBOL_PRINT(Title, Kind, Value, Location) ((void) 0)
#endif

/* Lets go of a symbol that no action will see.  */
static void
yydestruct (const char *yywhy, yysymbol_kind_t yykind, yy_value_t *yyvaluep${locations?, yy_location_t *yylocationp}${parse.formals})
{
  YY_USE (yywhy); YY_USE (yykind); YY_USE (yyvaluep);${locations? YY_USE (yylocationp);}${parse.uses}
  YY_SYMBOL_PRINT (yywhy, yykind, yyvaluep, yylocationp);
@if destructors
  switch (YY_CAST (int, yykind))
    {
${destructors}
    default:
      break;
    }
@end
}

#define YY_DESTROY(Why, Kind, Value, Location) \
  yydestruct (Why, Kind, Value${locations?, Location}${parse.arguments})
