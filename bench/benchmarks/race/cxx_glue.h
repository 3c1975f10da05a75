// The functions that a C++ parser with variants calls.

static inline int yylex(yy::parser::value_type* value) {
  Value scanned;
  const int token = scan(&scanned);
  if (token != 0) value->emplace<Value>(scanned);
  return token;
}

void yy::parser::error(const std::string&) {}
