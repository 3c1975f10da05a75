%option noyywrap yylineno
%%
"if"            return 1;
[a-z]+          return 2;
[0-9]+/".."     return 3;
[ \n]+          ;
