// The main function of POSIX's yacc library, -ly.

#include <clocale>

extern "C" int yyparse();

int main() {
  std::setlocale(LC_ALL, "");
  return yyparse();
}
