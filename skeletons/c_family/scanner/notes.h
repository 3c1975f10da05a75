@# The includer sets token_place to the location that the scanner fills.
#define YYSC_NOTE_TOKEN() (yyin->yytoken = yytext, *yycursor = yy_cp${locations?, ${token_place}.begin = YYSC_OFFSET (yytext), ${token_place}.end = YYSC_OFFSET (yy_cp)})
#define YYSC_ENTER_ACTION() (YYSC_NOTE_TOKEN (), yyleng = (size_t) (yy_cp - yytext), (void) yyleng, (void) yysc_mark)
