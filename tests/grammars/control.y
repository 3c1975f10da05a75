/* Each macro by which an action steers the parser, with and without a lookahead. */
%token WORD ACCEPT ABORT EXHAUST FAIL CLEAR BACK REPLACE
%%
items: %empty | items item;
item
  : word
  | word '!' command
  | '(' items ')'
  | '(' error ')' { yyerrok; }
  | '[' error { yyclearin; } ']'
  | '<' error { yyerrok; yyclearin; }
  | '{' error ';' { YYERROR; }
  | '=' word { YYERROR; } word
  | '#' failure word
  | '^' { yyclearin; } word
  | CLEAR optional { yyclearin; }
  | REPLACE optional { yychar = TOKEN_WORD; }
  | ':' nest
  | error ';'
  ;
word: WORD | BACK { YYBACKUP(TOKEN_WORD, $1); } | BACK '?' | '@' { YYBACKUP(TOKEN_WORD, $1); };
command
  : ACCEPT optional { YYACCEPT; }
  | ACCEPT '.' { YYACCEPT; }
  | ABORT optional { YYABORT; }
  | EXHAUST '.' { YYNOMEM; }
  | FAIL optional { YYERROR; }
  | FAIL word '.' { YYERROR; }
  ;
failure: %empty { YYERROR; } | '?';
optional: %empty | '?';
nest: word | '-' nest | '+' optional nest '+';
