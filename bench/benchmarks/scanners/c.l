/* The tokens of C11. c.re is the same for re2c. */
%option 8bit noyywrap never-interactive nodefault

DIGIT     [0-9]
HEX       [0-9a-fA-F]
EXPONENT  [eE][-+]?{DIGIT}+
ESCAPE    \\(.|\n)

%%

[ \t\n\v\f\r]+ |
"\\\n" |
"//".* |
"/*"([^*]|"*"+[^*/])*"*"+"/" ;

"auto" return 300;
"break" return 301;
"case" return 302;
"char" return 303;
"const" return 304;
"continue" return 305;
"default" return 306;
"do" return 307;
"double" return 308;
"else" return 309;
"enum" return 310;
"extern" return 311;
"float" return 312;
"for" return 313;
"goto" return 314;
"if" return 315;
"inline" return 316;
"int" return 317;
"long" return 318;
"register" return 319;
"restrict" return 320;
"return" return 321;
"short" return 322;
"signed" return 323;
"sizeof" return 324;
"static" return 325;
"struct" return 326;
"switch" return 327;
"typedef" return 328;
"union" return 329;
"unsigned" return 330;
"void" return 331;
"volatile" return 332;
"while" return 333;
"_Alignas" return 334;
"_Alignof" return 335;
"_Atomic" return 336;
"_Bool" return 337;
"_Complex" return 338;
"_Generic" return 339;
"_Noreturn" return 340;
"_Static_assert" return 341;
"_Thread_local" return 342;
"..." return 343;
">>=" return 344;
"<<=" return 345;
"+=" return 346;
"-=" return 347;
"*=" return 348;
"/=" return 349;
"%=" return 350;
"&=" return 351;
"^=" return 352;
"|=" return 353;
">>" return 354;
"<<" return 355;
"++" return 356;
"--" return 357;
"->" return 358;
"&&" return 359;
"||" return 360;
"<=" return 361;
">=" return 362;
"==" return 363;
"!=" return 364;
"##" return 365;

[a-zA-Z_][a-zA-Z_0-9]* return 256;
(0[xX]{HEX}+|{DIGIT}+)[uUlL]* return 257;
({DIGIT}+{EXPONENT}|({DIGIT}*"."{DIGIT}+|{DIGIT}+"."){EXPONENT}?)[fFlL]? return 258;
[uUL]?'([^'\\\n]|{ESCAPE})+' return 259;
(u8|[uUL])?\"([^"\\\n]|{ESCAPE})*\" return 260;
. return (unsigned char) *yytext;
