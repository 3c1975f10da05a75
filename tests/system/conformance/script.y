/* Has Unicode, modes, anchors, soft and caseless keywords, shorthand and recovery. */
%token NAME "name" /\p{XID_Start}\p{XID_Continue}*/ { SHOW(name, @$) }
%token NUMBER "number" /\d+(\.\d+(e-?\d+)?)?/
%token HEADING "heading" /^=+ .*/
%token OPEN "opening quote" /"/ %push STRING
%token '}' /\}/ %pop
%skip /\s+/ /\\$/ { SHOW(joint, @$) }
%caseless "print" "écho"
%fallback NAME "to" "let"

%mode INITIAL COMMENT
%skip /\(\*/ %push COMMENT
%mode COMMENT
%skip /\*\)/ %pop /[^*(]+|[*(]/
%mode STRING
%token TEXT "text" /[^"{]+/ HOLE "hole" /\{/ %push INITIAL
%token CLOSE "closing quote" /"/ %pop

%left '+' "→"
%left '*'
%rule %inline operator: '+' { SHOW(plus, @$) } | '*' | "→";
%%
program: statement* { SHOW(program, @$) };
statement
  : "let" NAME ("to" sum { SHOW(to, @$) })?[value] ';' { SHOW(let, @$) SHOW(value, @value) }
  | ("print" | "écho") '!'?[first] '!' separated_list(',', sum)[all] ';' { SHOW(first, @first) SHOW(all, @all) }
  | HEADING { SHOW(heading, @1) }
  | error ';' { SHOW(error, @1) }
  ;
sum
  : NUMBER { SHOW(number, @1) }
  | NAME
  | OPEN (TEXT { SHOW(text, @1) } | HOLE sum '}')* CLOSE { SHOW(string, @$) }
  | sum operator sum { SHOW(sum, @$) SHOW(operator, @2) }
  ;
