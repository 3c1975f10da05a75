/* Assignments of arithmetic expressions, ordered by precedence. */
%token NAME NUMBER
%left '+' '-'
%left '*' '/'
%right NEGATION
%right '^'
%%
assignments: %empty | assignments NAME '=' expression ';';
expression
  : NUMBER
  | NAME
  | NAME '(' arguments ')'
  | '(' expression ')'
  | '-' expression %prec NEGATION
  | expression '+' expression
  | expression '-' expression
  | expression '*' expression
  | expression '/' expression
  | expression '^' expression
  ;
arguments: expression | arguments ',' expression;
