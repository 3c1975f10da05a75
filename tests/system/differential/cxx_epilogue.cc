// Replays sentences through the parser, as protocol.py describes.

#include <cstdlib>
#include <sstream>

static const int alphabet[] = {ALPHABET};
static const int typed_tokens = sizeof alphabet / sizeof *alphabet - 2;
static int tokens_left, tokens_scanned;

static int read_number() {
  int number;
  if (std::scanf("%d", &number) != 1) std::exit(std::feof(stdin) ? EXIT_SUCCESS : EXIT_FAILURE);
  return number;
}

struct Scanned {
  Scanned() {
    const int index = tokens_left-- > 0 ? read_number() : -1;
    if (++tokens_scanned > 10000) std::abort();
    code = index < 0 ? 0 : alphabet[index];
#ifdef WITH_NAMED_END
    is_typed = index < typed_tokens;
#else
    is_typed = 0 <= index && index < typed_tokens;
#endif
    note("scan %d\n", code);
  }

  int code;
  bool is_typed;
  int value = ++last_value;
};

#ifdef WITH_LOCATIONS
static yy::location token_location() {
  yy::location location;
  location.initialize(nullptr, 1 + tokens_scanned / 4, 10 * tokens_scanned);
  location.end.initialize(nullptr, 1 + (tokens_scanned + 1) / 4, 10 * tokens_scanned + 2);
  return location;
}
#endif

#ifdef WITH_CONSTRUCTORS
static yy::parser::symbol_type yylex() {
  const Scanned token;
  if (!token.is_typed) return yy::parser::symbol_type(token.code, token_location());
  return yy::parser::symbol_type(token.code, Value(token.value), token_location());
}
#else
static int yylex(SCANNER_PARAMETERS) {
  const Scanned token;
#ifdef WITH_VARIANTS
  if (token.is_typed) value->emplace<Value>(token.value);
#else
  *value = token.value;
#endif
#ifdef WITH_LOCATIONS
  *location = token_location();
#endif
  return token.code;
}
#endif

#ifdef WITH_LOCATIONS
void yy::parser::error(const location_type& location, const std::string& message) {
  std::ostringstream place;
  place << location;
  note("message %s at %s\n", message.c_str(), place.str().c_str());
}
#else
void yy::parser::error(const std::string& message) { note("message %s\n", message.c_str()); }
#endif

#ifdef WITH_CUSTOM_ERRORS
void yy::parser::report_syntax_error(const context& known) const {
  symbol_kind_type expected[YYNTOKENS];
  const int count = known.expected_tokens(expected, YYNTOKENS);
  note("message at %s, of %d:", symbol_name(known.token()), known.expected_tokens(nullptr, 0));
  for (int i = 0; i < count; ++i) note(" %s", symbol_name(expected[i]));
  note("; given room for two, %d\n", known.expected_tokens(expected, 2));
}
#endif

int main() {
  while (true) {
    read_number();
    tokens_left = read_number();
    tokens_scanned = last_value = 0;
    note("sentence\n");
    {
      yy::parser parser;
#if YYDEBUG
      parser.set_debug_level(1);
#endif
      note("result %d\n", parser.parse());
    }
#ifdef __SANITIZE_ADDRESS__  // Only anoa's parsers are built so.
    if (Value::alive != 0) note("%ld values are not destroyed\n", Value::alive);
#endif
    while (tokens_left-- > 0) read_number();
  }
}
