/* In C, (T)*x is a cast if T names a type, and otherwise a product. Here the parser tells the
   scanner which names are types, and the scanner gives those a token of their own. */

%code {
#include "names.h"

static int yylex(void) {
  yylval = next_word();
  if (yylval == TYPEDEF || !isalpha(yylval)) return yylval;
  return is_type[yylval] ? TYPE_NAME : NAME;
}
}

%token TYPEDEF NAME TYPE_NAME

%%

program: %empty | program statement;

/* The action runs before the token after ';' is read, so the scanner learns in time. */
statement: TYPEDEF NAME ';' { is_type[$NAME] = 1; } | product ';';

product: operand | product '*' operand { puts("a product"); };

operand
  : NAME
  | '(' product ')'
  | '*' operand
  | '(' TYPE_NAME ')' operand { puts("a cast"); }
  ;
