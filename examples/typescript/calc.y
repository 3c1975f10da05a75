/* A calculator in TypeScript: npm run build && node calc.mjs '1 + 2 * 3' */

%language "typescript"

%{
declare const process: { argv: string[]; exitCode: number };
%}

%token <number> NUMBER "number" /\d+(\.\d+)?/ { $$ = Number(yytext); }
%skip /\s+/
%type <number> expression
%label expression "an expression"
%left '+' '-'
%left '*' '/'

%%

expression
  : NUMBER
  | '(' expression ')'        { $$ = $2; }
  | expression '+' expression { $$ = $1 + $3; }
  | expression '-' expression { $$ = $1 - $3; }
  | expression '*' expression { $$ = $1 * $3; }
  | expression '/' expression { $$ = $1 / $3; }
  | "max" '(' separated_nonempty_list(',', expression)[all] ')' { $$ = Math.max(...$all); }
  ;

%%

try {
  console.log(parse(process.argv.slice(2).join(" ")));
} catch (error) {
  if (!(error instanceof ParseError)) throw error;
  console.error(`column ${error.position.column}: ${error.message}`);
  process.exitCode = 1;
}
