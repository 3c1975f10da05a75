/* Prints strings that hold expressions, which may hold strings: print "2 + 3 = ${2 + 3}";
   Comments nest. Both need modes. */

%language "python"

%token <int> NUMBER "number" /\d+/ { $$ = int(yytext) }
%token OPEN "opening quote" /"/ %push STRING
%token '}' /\}/ %pop
%skip /\s+/

%mode INITIAL COMMENT
%skip /\/\*/ %push COMMENT

%mode COMMENT
%skip /\*\// %pop /[^*\/]+|[*\/]/

%mode STRING
%token <str> TEXT "text" /[^"\\$]+|\$/ /\\./ { $$ = yytext[1] }
%token HOLE "${" /\$\{/ %push INITIAL
%token CLOSE "closing quote" /"/ %pop

%left '+'

%%

program: ("print" sum ';' { print($sum) })*;

sum
  : NUMBER
  | OPEN part* CLOSE  { $$ = "".join($part) }
  | sum '+' sum       { $$ = $1 + $3 if type($1) is type($3) else str($1) + str($3) }
  ;

part: TEXT | HOLE sum '}' { $$ = str($sum) };
