/* Counts the parses of a sum of N terms, modulo 2^64. */
%glr-parser
%define api.value.type {unsigned long}
%code {
#include <stdio.h>
#include <stdlib.h>
#define YYMAXDEPTH 10000000
static int left;
static int yylex(void) { return left == 0 ? 0 : left-- % 2 ? 'n' : '+'; }
static void yyerror(const char *message) { puts(message); }
static YYSTYPE both(YYSTYPE first, YYSTYPE second) { return first + second; }
}
%%
goal: sum { printf("%lu\n", $1); };
sum: 'n' { $$ = 1; } | sum '+' sum %merge <both> { $$ = $1 * $3; };
%%
int main(int count, char **arguments) {
  left = 2 * atoi(arguments[count - 1]) - 1;
  return yyparse();
}
