@# The members of the parser class that make its built-in scanner.
@set token_place yyla.location
@set ask_hook external (*yyin, yyla.value)
@set undefined_code token::${token.undefined}
@set error_code token::${token.error}
  ${class}::input::input (const char* yyname, const char* yytext, std::size_t yylength)
  {
    yysc_set_text (this, yyname, yytext, yylength);
  }

  ${class}::input::input (const char* yyname, std::istream& yystream)
  {
    yysc_set_text (this, yyname, "", 0);
    do
      {
        const std::size_t yywanted = length + 65536;
        if (!yysc_reserve (this, yywanted))
          {
            yystream.setstate (std::ios::badbit);
            break;
          }
        yystream.read (yyowned + length, static_cast<std::streamsize> (yywanted));
        yyowned[length += static_cast<std::size_t> (yystream.gcount ())] = 0;
      }
    while (yystream);
    yysc_rewind (this);
  }

  ${class}::input::~input () { yysc_release (this); }

  ${class}::position ${class}::input::locate (std::size_t yyoffset)
  {
    yysc_locate (this, yyoffset);
    const position yyfound = { yyline, yycolumn };
    return yyfound;
  }

  void ${class}::input::report (std::size_t yyoffset, const std::string& yymessage)
  {
    yysc_report (this, yyoffset, yymessage.c_str ());
  }
@if scanner.external

  bool ${class}::input::can_take (int yycode) const { return yysc_can_take (this, yytranslate_ (yycode)) != 0; }
@end

  void ${class}::error (${locations?const location_type& yywhere, }const std::string& yymessage)
  {
    yyin->report (${locations?yywhere.begin$:YYSC_OFFSET (yyin->yytoken)}, yymessage);
  }

@include c_family/scanner/notes.h

  ${!glr?YYSC_INLINE }int ${class}::yysc_scan (const char** yycursor, symbol_type& yyla YYSC_UNUSED)
  {
@include c_family/scanner/scan.c
  }
@include c_family/scanner/end.h
