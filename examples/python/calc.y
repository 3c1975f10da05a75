/* A calculator in Python: anoa calc.y && python3 calc.py '1 + 2 * 3' */

%language "python"

%{
import re
import sys
from collections.abc import Iterator
%}

%token <float> NUMBER "number"
%type <float> expression
%label expression "an expression"
%left '+' '-'
%left '*' '/'

%%

expression
  : NUMBER
  | '(' expression ')'        { $$ = $2 }
  | expression '+' expression { $$ = $1 + $3 }
  | expression '-' expression { $$ = $1 - $3 }
  | expression '*' expression { $$ = $1 * $3 }
  | expression[dividend] '/' expression[divisor]
    {
      if $divisor == 0:
          sys.exit(f"column {@divisor.column}: division by zero")
      $$ = $dividend / $divisor
    }
  ;

%%

def scan(text: str) -> Iterator[Token]:
    for word in re.finditer(r"(\d+\.?\d*)|\S", text):
        place = Location(1, word.start() + 1, 1, word.end() + 1)
        yield Token(Kind.NUMBER, float(word[0]), place) if word[1] else Token(word[0], None, place)


if __name__ == "__main__":
    try:
        print(f"{parse(scan(' '.join(sys.argv[1:]))):g}")
    except ParseError as error:
        sys.exit(f"column {error.location.column if error.location else 1}: {error}")
