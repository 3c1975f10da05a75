/* The functions that a pure yacc parser calls. */

#if WITH_LOCATIONS
static inline int yylex(Value *value, YYLTYPE *location) {
  const int token = scan(value);
  location->first_line = location->last_line = 1;
  location->first_column = (int)*value;
  location->last_column = (int)*value + 1;
  return token;
}

static void yyerror(const YYLTYPE *location, const char *message) {
  (void)location;
  (void)message;
}
#else
static inline int yylex(Value *value) { return scan(value); }

static void yyerror(const char *message) { (void)message; }
#endif
