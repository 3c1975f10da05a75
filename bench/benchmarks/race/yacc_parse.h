/* Drives a yacc parser through one sentence. */

#if WITH_PUSH
int parse_sentence(void) {
  static yypstate *parser;
  int result;
  if (!parser) parser = yypstate_new();
  do {
    Value value;
#if WITH_LOCATIONS
    YYLTYPE location;
    const int token = yylex(&value, &location);
    result = yypush_parse(parser, token, &value, &location);
#else
    const int token = yylex(&value);
    result = yypush_parse(parser, token, &value);
#endif
  } while (result == YYPUSH_MORE);
  return result;
}
#else
int parse_sentence(void) { return yyparse(); }
#endif
