@# Part of the parsing function: the scanner fills the empty yyla.
    YYCDEBUG << "Reading a token\n";
    yylen = YYSCANNING;
@if token_constructor
    {
      symbol_type yyscanned (yylex (${lex.argument_list}));
      yyla.move (yyscanned);
    }
@else
    ${old_glr?yychar}${!old_glr?yycode} = yylex (&yyla.value${locations?, &yyla.location}${lex.arguments});
    yyla.kind_ = static_cast<symbol_kind_type> (yy_kind_of (${old_glr?yychar < 0 ? 0 : yychar}${!old_glr?yycode < 0 ? 0 : yycode}));
@end
    yylen = 0;
