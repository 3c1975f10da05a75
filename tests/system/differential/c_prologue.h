/* What the logging actions call. c_driver.py defines the WITH_ macros. */

#include <stdio.h>

/* The log shares the trace's stream, so that their order counts too. */
#define note(...) fprintf(stderr, __VA_ARGS__)

/* Each token and each reduction has a value of its own: the next number. */
static int last_value;

/* Conflicts and yyerrok can make a parser loop; both must then do so alike. */
#define END_OF_REDUCTION                                                                 \
  note(" lookahead %d recovering %d errors %d\n", yychar, !!YYRECOVERING(), yynerrs);    \
  if (last_value > 2000) YYABORT

static void note_value(int value) { note(" %d", value); }

#ifdef WITH_MERGES
static int merge(int first, int second) {
  note("merge %d %d\n", first, second);
  return ++last_value;
}
#endif

#ifdef WITH_LOCATIONS
static void note_location(const YYLTYPE *at) {
  note(" @%d.%d-%d.%d", at->first_line, at->first_column, at->last_line, at->last_column);
}
#endif

#ifdef WITH_USER_LOCATIONS
#define YYLLOC_DEFAULT(whole, parts, count)                                              \
  do {                                                                                   \
    int part;                                                                            \
    note("locate");                                                                      \
    for (part = (count) ? 1 : 0; part <= (count); ++part)                                \
      note_location(&YYRHSLOC(parts, part));                                             \
    note("\n");                                                                          \
    (whole) = YYRHSLOC(parts, count);                                                    \
    (whole).first_line = (count);                                                        \
    if (count) (whole).first_column = YYRHSLOC(parts, 1).first_column;                   \
  } while (0)
#endif

#if !defined WITH_PURITY
#define SCANNER_PARAMETERS void
#define ERROR_PARAMETERS const char *message
#elif !defined WITH_LOCATIONS
#define SCANNER_PARAMETERS YYSTYPE *value
#define ERROR_PARAMETERS const char *message
#else
#define SCANNER_PARAMETERS YYSTYPE *value, YYLTYPE *location
#define ERROR_PARAMETERS const YYLTYPE *location, const char *message
#endif

static int yylex(SCANNER_PARAMETERS);
static void yyerror(ERROR_PARAMETERS);
