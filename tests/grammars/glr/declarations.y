/* Statements that are declarations, expressions or both, and that no lookahead tells apart. */
%token TYPE NAME
%right '='
%left '+'
%%
program: %empty | program statement;
statement
  : expression ';'
  | declaration
  | '!' preferred
  | '#' early NAME '.' '.'
  | '#' late NAME '.' ';'
  | error ';' { yyerrok; }
  ;
preferred: expression ';' %dprec 1 | declaration %dprec 2;
early: %empty | '?' {} '?';
late: %empty | '?' {} '?';
expression: NAME | TYPE '(' expression ')' | expression '+' expression | expression '=' expression;
declaration: TYPE declarator ';' | TYPE declarator '=' expression ';';
declarator: NAME | '(' declarator ')';
