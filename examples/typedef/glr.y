/* In C, (T)*x is a cast if T names a type, and otherwise a product. Here the scanner knows no
   types. A GLR parser follows both readings, and a predicate ends the wrong one. */

%glr-parser
%expect 1

%code {
#include "names.h"

static int last_name;

static int yylex(void) {
  yylval = next_word();
  if (yylval == TYPEDEF || !isalpha(yylval)) return yylval;
  last_name = yylval;
  return NAME;
}
}

%token TYPEDEF NAME

%%

program: %empty | program statement;

statement: TYPEDEF NAME ';' { is_type[$NAME] = 1; } | product ';';

product: operand | product '*' operand { puts("a product"); };

operand
  : NAME %?{ !is_type[last_name] }
  | '(' product ')'
  | '*' operand
  | '(' NAME ')' %?{ is_type[$NAME] } operand { puts("a cast"); }
  ;
