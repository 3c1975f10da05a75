/* Checks a small language, and shows each of its syntax errors with a caret. */

%define api.pure full
%define parse.error exact
%locations
%param {Source *source}

%code requires {
typedef struct {
  const char *name, *rest, *line_start;
  int line, errors;
} Source;
}

%code {
#include <ctype.h>
#include <stdio.h>
#include <string.h>

static int yylex(YYSTYPE *value, YYLTYPE *location, Source *source);
static void yyerror(const YYLTYPE *location, Source *source, const char *message);
}

%token NAME "name" NUMBER "number" LET "'let'" PRINT "'print'"
%left '+' '-'
%left '*' '/'

%label statement "a statement"
%label expression "an expression"

%%

program: %empty | program statement;

statement
  : LET NAME '=' expression ';'
  | PRINT expression ';'
  | error ';' { yyerrok; }
  ;

expression
  : NAME
  | NUMBER
  | NAME '(' arguments ')'
  | '(' expression ')'
  | '-' expression
  | expression '+' expression
  | expression '-' expression
  | expression '*' expression
  | expression '/' expression
  ;

arguments: %empty | list;
list: expression | list ',' expression;

%%

static int yylex(YYSTYPE *value, YYLTYPE *location, Source *source) {
  for (; isspace((unsigned char)*source->rest); ++source->rest) {
    if (*source->rest != '\n') continue;
    ++source->line;
    source->line_start = source->rest + 1;
  }
  const char *word = source->rest;
  while (isalnum((unsigned char)*source->rest)) ++source->rest;
  if (source->rest == word && *word != '\0') ++source->rest;
  const int length = (int)(source->rest - word);
  *value = 0;
  location->first_line = location->last_line = source->line;
  location->first_column = (int)(word - source->line_start) + 1;
  location->last_column = location->first_column + length;
  if (length == 3 && strncmp(word, "let", 3) == 0) return LET;
  if (length == 5 && strncmp(word, "print", 5) == 0) return PRINT;
  const unsigned char first = (unsigned char)*word;
  return isdigit(first) ? NUMBER : isalpha(first) ? NAME : first;
}

static void yyerror(const YYLTYPE *location, Source *source, const char *message) {
  const char *line = source->line_start;
  printf("%s:%d:%d: %s\n", source->name, location->first_line, location->first_column, message);
  printf("  %.*s\n  %*s", (int)strcspn(line, "\n"), line, location->first_column, "^");
  for (int column = location->first_column + 1; column < location->last_column; ++column) {
    putchar('~');
  }
  putchar('\n');
  ++source->errors;
}

int main(void) {
  static char text[1 << 16];
  text[fread(text, 1, sizeof text - 1, stdin)] = '\0';
  Source source = {"input", text, text, 1, 0};
  return yyparse(&source) != 0 || source.errors > 0;
}
