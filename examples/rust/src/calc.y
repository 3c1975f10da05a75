/* A calculator in Rust: cargo run -- '1 + 2 * 3' */

%language "rust"
%parse-param {variables: &HashMap<&str, f64>}

%{
use std::collections::HashMap;
%}

%token <f64> NUMBER "number" /\d+(\.\d+)?/ { $$ = yytext.parse()?; }
%token <&'input str> NAME "name" /[a-z]+/
%skip /\s+/
%type <f64> expression
%label expression "an expression"
%left '+' '-'
%left '*' '/'

%%

expression
  : NUMBER
  | NAME                      { $$ = *variables.get($1).ok_or(format!("{} has no value", $1))?; }
  | '(' expression ')'        { $$ = $2; }
  | expression '+' expression { $$ = $1 + $3; }
  | expression '-' expression { $$ = $1 - $3; }
  | expression '*' expression { $$ = $1 * $3; }
  | expression '/' expression { $$ = $1 / $3; }
  | "sum" '(' separated_list(',', expression)[all] ')' { $$ = $all.iter().sum(); }
  ;
