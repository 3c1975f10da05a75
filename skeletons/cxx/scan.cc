@# Part of the parsing function: the scanner fills the empty yyla.
  YYCDEBUG << "Reading a token\n";
  yylen = YYLR_SCANNING;
@if token_constructor && !scanner
  {
    symbol_type yylr_scanned (yylex (${lex.argument_list}));
    yyla.move (yylr_scanned);
    // A symbol that the scanner forgot to fill is no token of the grammar.
    if (YYLR_UNLIKELY (yyla.empty ()))
      yyla.kind_ = symbol_kind::${S}YYUNDEF;
  }
@else
  ${old_glr?yychar$:yylr_token_code} = ${scanner?yysc_scan (&yylr_cursor, yyla)$:yylex (&yyla.value${locations?, &yyla.location}${lex.arguments})};
  yyla.kind_ = static_cast<symbol_kind_type> (yylr_kind_of (${old_glr?yychar < 0 ? 0 : yychar$:yylr_token_code < 0 ? 0 : yylr_token_code}));
@end
  yylen = 0;
