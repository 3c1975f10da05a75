/* A calculator that reads one expression a line and goes on after a mistake. */

%define api.pure full
%define api.value.type union
%define api.token.prefix {TOKEN_}
%define parse.error detailed
%define parse.lac full
%locations
%parse-param {int *mistakes}

%code provides {
#define YY_DECL int yylex(YYSTYPE *value, YYLTYPE *location)
YY_DECL;
}

%code {
#include <math.h>
#include <stdio.h>

static void yyerror(const YYLTYPE *location, int *mistakes, const char *message);
}

%token <double> NUMBER "number"
%token NEWLINE "end of line"
%nterm <double> expression

%left '+' '-'
%left '*' '/'
%precedence NEGATION
%right '^'

%%

input
  : %empty
  | input line
  ;

line
  : NEWLINE
  | expression NEWLINE  { printf("%g\n", $expression); }
  | error NEWLINE       { yyerrok; }
  ;

expression
  : NUMBER
  | '(' expression ')'             { $$ = $2; }
  | '-' expression %prec NEGATION  { $$ = -$2; }
  | expression '^' expression      { $$ = pow($1, $3); }
  | expression '+' expression      { $$ = $1 + $3; }
  | expression '-' expression      { $$ = $1 - $3; }
  | expression '*' expression      { $$ = $1 * $3; }
  | expression[dividend] '/' expression[divisor]
    {
      if ($divisor == 0) {
        yyerror(&@divisor, mistakes, "division by zero");
        YYERROR;
      }
      $$ = $dividend / $divisor;
    }
  ;

%%

static void yyerror(const YYLTYPE *location, int *mistakes, const char *message) {
  ++*mistakes;
  fflush(stdout);
  fprintf(stderr, "%d.%d: %s\n", location->first_line, location->first_column, message);
}

int main(void) {
  int mistakes = 0;
  return yyparse(&mistakes) != 0 || mistakes > 0;
}
