// The yyerror of POSIX's yacc library, -ly.

#include <cstdio>

extern "C" int yyerror(const char* message) {
  std::fprintf(stderr, "%s\n", message);
  return 0;
}
