@# The parameters and arguments of the functions that the parser shares with its user.
@set parse_formals ${scanner?${prefix}input *yyin${parse.formals}$:${parse.formal_list}${!parse.formals?void}}
@set push_formals ${pure?, int yypushed_char, ${PREFIX}STYPE const *yypushed_val${locations?, ${PREFIX}LTYPE *yypushed_loc}}${parse.formals}
@set error_has_location ${locations && fully_pure || locations && pure && parse.formals || locations && pure && glr?1}
@set error_arguments ${error_has_location?&yylloc, }${parse.formals?${parse.argument_list}, }
@set report_error ${scanner?yysc_error (yyin, $:yyerror (${error_arguments}}
@set lex_arguments ${pure?&yylval${locations?, &yylloc}${lex.arguments}$:${lex.argument_list}}
@set next_token ${scanner?yysc_scan (yyin, &yylr_cursor, &yylval${locations?, &yylloc}${parse.arguments})$:yylex (${lex_arguments})}
