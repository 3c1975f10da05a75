/* Drives a Lemon parser through one sentence. */

int parse_sentence(void) {
  static void *parser;
  int token;
  if (!parser) parser = ParseAlloc(malloc);
  do {
    Value value;
    token = scan(&value);
    Parse(parser, token, value);
  } while (token != 0);
  return has_failed;
}
