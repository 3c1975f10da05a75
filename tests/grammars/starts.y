/* Several start symbols, one of which the others use. */
%token KEY NUMBER
%start document pair value
%%
document: %empty | document pair ';' | document error ';';
pair: KEY '=' value;
value: NUMBER | '[' values ']' | '{' document '}';
values: value | value ',' values;
