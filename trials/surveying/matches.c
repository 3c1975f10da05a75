/* Prints each match of scanner.c in the file `sample`, in each of argv[1] start conditions. */

static long offset;
static void note(int rule, int length);
#define YY_USER_ACTION note(yy_act, yyleng);
#define ECHO (void)0
#define YYLMAX 200000
#define YY_BUF_SIZE 200000

#include "scanner.c"

static void note(int rule, int length) {
  printf("%d %ld %d %d\n", YY_START, offset, rule, length);
  offset += length;
  /* With trailing context, a match can be empty. */
  if (length == 0) offset += input() != 0;
}

int main(int argc, char **argv) {
  for (int condition = 0; argc == 2 && condition < atoi(argv[1]); ++condition) {
    yyrestart(fopen("sample", "rb"));
    BEGIN(condition);
    for (offset = 0; yylex() != 0;) continue;
    fclose(yyin);
  }
  puts("end");
  return 0;
}
