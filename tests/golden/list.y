/* Small enough to read, and the same for every language. */
%token ITEM "item"
%%
list: %empty | list element ';' | list error ';';
element: ITEM { $$ = $1; } | '(' list ')' { $$ = $2; };
