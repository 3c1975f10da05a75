// The main function of the lex library, which scans to the end of the input.

extern "C" int yylex();

int main() {
  while (yylex() != 0) {
  }
  return 0;
}
