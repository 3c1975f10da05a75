// What the logging actions call. c_driver.py defines the WITH_ macros.

static int last_value;

#define END_OF_REDUCTION                        \
  note(" recovering %d\n", !!YYRECOVERING());   \
  if (last_value > 2000) YYABORT

#ifdef WITH_MERGES
static int merge(int first, int second) {
  note("merge %d %d\n", first, second);
  return ++last_value;
}
#endif

#ifdef WITH_LOCATIONS
static void note_location(const yy::location* at) {
  note(" @%d.%d-%d.%d", at->begin.line, at->begin.column, at->end.line, at->end.column);
}
#define SCANNER_PARAMETERS yy::parser::value_type *value, yy::location *location
#else
#define SCANNER_PARAMETERS yy::parser::value_type* value
#endif

#ifdef WITH_USER_LOCATIONS
#define YYLLOC_DEFAULT(whole, parts, count)                      \
  do {                                                           \
    note("locate");                                              \
    for (int part = (count) ? 1 : 0; part <= (count); ++part)    \
      note_location(&YYRHSLOC(parts, part));                     \
    note("\n");                                                  \
    (whole) = YYRHSLOC(parts, count);                            \
    (whole).begin.line = (count);                                \
  } while (0)
#endif

#ifdef WITH_CONSTRUCTORS
static yy::parser::symbol_type yylex();
#else
static int yylex(SCANNER_PARAMETERS);
#endif
