/* The calculator's scanner. */

%option noyywrap noinput nounput nodefault

%{
#include <stdlib.h>

#include "parser.h"

/* Each match starts where the one before it ended. */
#define YY_USER_ACTION                            \
  location->first_line = location->last_line;     \
  location->first_column = location->last_column; \
  location->last_column += yyleng;
%}

%%

[0-9]+(\.[0-9]*)?  { value->TOKEN_NUMBER = strtod(yytext, NULL); return TOKEN_NUMBER; }
[-+*/^()]          { return yytext[0]; }
\n                 { ++location->last_line; location->last_column = 1; return TOKEN_NEWLINE; }
[ \t\r]+           { }
.                  { return TOKEN_YYUNDEF; }
