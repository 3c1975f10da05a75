/* Replays sentences through the parser, as protocol.py describes. */

#include <stdlib.h>

static const int alphabet[] = {ALPHABET};
static int tokens_left, tokens_scanned;

#ifndef WITH_PURITY
static YYSTYPE *const value = &yylval;
#ifdef WITH_LOCATIONS
static YYLTYPE *const location = &yylloc;
#endif
#endif

static int read_number(void) {
  int number;
  if (scanf("%d", &number) != 1) exit(feof(stdin) ? EXIT_SUCCESS : EXIT_FAILURE);
  return number;
}

static int yylex(SCANNER_PARAMETERS) {
  const int token = tokens_left-- > 0 ? alphabet[read_number()] : 0;
  if (++tokens_scanned > 10000) abort();
  *value = ++last_value;
#ifdef WITH_LOCATIONS
  location->first_line = 1 + tokens_scanned / 4;
  location->last_line = 1 + (tokens_scanned + 1) / 4;
  location->first_column = 10 * tokens_scanned;
  location->last_column = 10 * tokens_scanned + 1 + tokens_scanned % 3;
#endif
  note("scan %d\n", token);
  return token;
}

static void yyerror(ERROR_PARAMETERS) {
  note("message %s", message);
#ifdef WITH_LOCATIONS
  note_location(location);
#endif
  note("\n");
}

#ifdef WITH_CUSTOM_ERRORS
static int yyreport_syntax_error(const yypcontext_t *context) {
  yysymbol_kind_t expected[YYNTOKENS];
  const int count = yypcontext_expected_tokens(context, expected, YYNTOKENS);
  int i;
  note("message at %s, of %d:", yysymbol_name(yypcontext_token(context)),
       yypcontext_expected_tokens(context, NULL, 0));
  for (i = 0; i < count; ++i) note(" %s", yysymbol_name(expected[i]));
  note("; given room for two, %d", yypcontext_expected_tokens(context, expected, 2));
#ifdef WITH_LOCATIONS
  note_location(yypcontext_location(context));
#endif
  note("\n");
  return 0;
}
#endif

#ifdef WITH_PUSH
static int push_token(yypstate *parser) {
#if !defined WITH_PURITY
  yychar = yylex();
  return yypush_parse(parser);
#elif !defined WITH_LOCATIONS
  YYSTYPE value;
  const int token = yylex(&value);
  return yypush_parse(parser, token, &value);
#else
  YYSTYPE value;
  YYLTYPE location;
  const int token = yylex(&value, &location);
  return yypush_parse(parser, token, &value, &location);
#endif
}

/* Each state serves three sentences. With both interfaces, they take turns. */
static int parse(int start) {
  static yypstate *parser;
  static int sentences;
  int result = YYPUSH_MORE;
  (void)start;
  if (!parser) parser = yypstate_new();
#ifdef WITH_PULL
  if (sentences % 5 == 0) result = yyparse();
  if (sentences % 5 == 1) result = yypull_parse(parser);
#endif
  while (result == YYPUSH_MORE) result = push_token(parser);
  if (++sentences % 3 == 0) {
    yypstate_delete(parser);
    parser = NULL;
  }
  return result;
}
#else
static int parse(int start) {
#ifdef FOR_EACH_START
#define PARSE_IF_CHOSEN(number, name)                     \
  if (start == number) {                                  \
    const yyparse_##name##_t outcome = yyparse_##name();  \
    note("errors %d\n", outcome.yynerrs);                 \
    return outcome.yystatus;                              \
  }
  FOR_EACH_START(PARSE_IF_CHOSEN)
#endif
  (void)start;
  return yyparse();
}
#endif

int main(void) {
  setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
#if YYDEBUG
  yydebug = 1;
#endif
  for (;;) {
    const int start = read_number();
    int result;
    tokens_left = read_number();
    tokens_scanned = last_value = 0;
    note("sentence\n");
    result = parse(start);
    note("result %d\n", result);
    fflush(stderr);
    while (tokens_left-- > 0) read_number();
  }
}
