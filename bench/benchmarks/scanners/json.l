/* The tokens of JSON (RFC 8259). json.re is the same for re2c. */
%option 8bit noyywrap never-interactive nodefault

%%

[ \t\n\r]+ ;
true return 256;
false return 257;
null return 258;
-?(0|[1-9][0-9]*)("."[0-9]+)?([eE][-+]?[0-9]+)? return 259;
\"([^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*\" return 260;
. return (unsigned char) *yytext;
