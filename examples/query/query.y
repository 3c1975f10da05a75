/* Queries in the style of SQL. Keywords may be in any letter case, and some are names as well. */

%define scanner.case insensitive

%token NAME "name" /[\p{XID_Start}_]\p{XID_Continue}*/ /"([^"]|"")+"/
%token NUMBER "number" /\d+(\.\d+)?/
%token STRING "string" /'([^']|'')*'/
%skip /\s+/ /--.*/

/* In `select first from offset limit 1 offset 2`, only the last `offset` is a keyword. */
%fallback NAME "asc" "by" "desc" "first" "last" "nulls" "offset"

%left "or"
%left "and"
%precedence "not"
%nonassoc '=' "<>" '<' "<=" '>' ">=" "like" "is" "in"
%left '+' '-' "||"
%left '*' '/'
%precedence SIGN

%rule commas(item): separated_nonempty_list(',', item);
%rule %inline operator
  : "or" | "and" | '=' | "<>" | '<' | "<=" | '>' | ">=" | "like" | '+' | '-' | "||" | '*' | '/'
  ;

%label expression "an expression"

%%

script: (query ';' | error ';')*;

query
  : "select" "distinct"? ('*' | commas(column))
    ("from" commas(table))?
    ("where" expression)?
    ("group" "by" commas(expression) ("having" expression)?)?
    ("order" "by" commas(ordering))?
    ("limit" NUMBER ("offset" NUMBER)?)?
  ;

column: expression ("as" NAME)?;
table: NAME ("as" NAME)? | '(' query ')' "as" NAME;
ordering: expression ("asc" | "desc")? ("nulls" ("first" | "last"))?;

expression
  : NUMBER | STRING | "null"
  | NAME ('.' NAME)*
  | NAME '(' ('*' | separated_list(',', expression)) ')'
  | '(' (expression | query) ')'
  | '-' expression %prec SIGN
  | "not" expression
  | expression operator expression
  | expression "is" "not"? "null"
  | expression "in" '(' (commas(expression) | query) ')'
  ;
