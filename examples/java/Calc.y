/* A calculator in Java: make && java Calc '1 + 2 * 3' */

%language "java"
%define api.parser.class {Calc}
%define api.parser.public

%token <Double> NUMBER "number" /\d+(\.\d+)?/ { $$ = Double.valueOf(yytext); }
%skip /\s+/
%type <Double> expression
%label expression "an expression"
%left '+' '-'
%left '*' '/'

%code {
  public static void main(String[] arguments) {
    Calc parser = new Calc();
    if (parser.parse(String.join(" ", arguments))) {
      System.out.println(parser.getValue());
    } else {
      parser.getErrors().forEach(System.err::println);
      System.exit(1);
    }
  }
}

%%

expression
  : NUMBER
  | '(' expression ')'        { $$ = $2; }
  | expression '+' expression { $$ = $1 + $3; }
  | expression '-' expression { $$ = $1 - $3; }
  | expression '*' expression { $$ = $1 * $3; }
  | expression '/' expression { $$ = $1 / $3; }
  | "max" '(' separated_nonempty_list(',', expression)[all] ')' { $$ = java.util.Collections.max($all); }
  ;
