/* Statements with nested recovery, every kind of precedence, mid-rule actions and aliases. */
%token NAME "name" NUMBER "number" IF "if" ELSE "else" WHILE "while" LET "let"
%token EQUAL "==" QUOTE "\"" APOSTROPHE "it's"
%precedence THEN
%precedence "else"
%right '='
%nonassoc '<' "=="
%left '+' '-'
%left '*'
%precedence NEGATION
%%
program: statements;
statements: %empty | statements statement;
statement
  : expression ';'
  | "let" {} "name" initializer ';'
  | "if" condition statement %prec THEN
  | "if" condition statement "else" {} statement
  | "while" {} {} condition block
  | block
  | error ';' { yyerrok; }
  ;
initializer: %empty | '=' expression | ':' QUOTE | ':' APOSTROPHE;
condition: '(' expression ')' | '(' error ')';
block: '{' statements '}' | '{' statements error '}';
expression
  : operand
  | "name" '=' expression
  | expression '<' expression
  | expression "==" expression
  | expression '+' expression
  | expression '-' expression
  | expression '*' expression
  | '-' expression %prec NEGATION
  ;
operand: atom | operand '[' arguments ']';
atom: "name" | "number" | '(' expression ')';
arguments: %empty | list;
list: expression | expression ',' list | error;
