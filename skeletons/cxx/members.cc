@# The small members of the parser class.
  ${class}::${class} (${constructor_formals})
    : ${!glr?yydebug_ (0), }yycdebug_ (&std::cerr)${scanner?, yyin (YY_NULLPTR)}${parameter_initializers?, ${parameter_initializers}}
  {
    ${!glr?YY_USE (yydebug_); }YY_USE (yycdebug_);
  }

  ${class}::~${class} () {}

  ${class}::syntax_error::~syntax_error () YY_NOTHROW {}

@if !scanner
  int ${class}::operator() () { return parse (); }

@end
  void ${class}::error (const syntax_error& yyexception)
  {
    error (${locations?yyexception.location, }yyexception.what ());
  }

  ${class}::symbol_kind_type ${class}::yytranslate_ (int yycode) YY_NOEXCEPT
  {
    return static_cast<symbol_kind_type> (yylr_kind_of (yycode < 0 ? 0 : yycode));
  }

  /// Runs the %destructor of a symbol that no action will see.
  void ${class}::yy_destroy_ (const char* yymsg, int yykind, symbol_type& yysym) const
  {
    YY_USE (yykind); YY_USE (yysym);${glr? const ${class}& yyparser = *this; YY_USE (yyparser);}${parse.uses}
    if (yymsg)
      {
        YY_SYMBOL_PRINT (yymsg, yykind, yysym);
      }
@if destructors && !clear_runs_destructors
    switch (yykind)
      {
${destructors}
      default:
        break;
      }
@end
  }

#if ${PREFIX}DEBUG
  std::ostream& ${class}::debug_stream () const { return *yycdebug_; }
  void ${class}::set_debug_stream (std::ostream& yystream) { yycdebug_ = &yystream; }
  ${class}::debug_level_type ${class}::debug_level () const { return yydebug_; }
  void ${class}::set_debug_level (debug_level_type yylevel) { yydebug_ = yylevel; }

  void ${class}::yy_print_ (std::ostream& yyo, int yykind, const symbol_type& yysym) const
  {
    std::ostream& yyoutput = yyo;
    YY_USE (yyoutput); YY_USE (yysym);${glr? const ${class}& yyparser = *this; YY_USE (yyparser);}
    yyo << (yykind < YYNTOKENS ? "token " : "nterm ") << symbol_name (static_cast<symbol_kind_type> (yykind))
        << " ("${locations? << yysym.location << ": "};
${code.pre-printer}
@if printers
    switch (yykind)
      {
${printers}
      default:
        break;
      }
@end
${code.post-printer}
    yyo << ')';
  }
#endif
