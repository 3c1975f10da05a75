@# The names of symbols, and what is said of a syntax error.
${names.conditional?#if ${PREFIX}DEBUG}
  ${name_type} ${class}::symbol_name (symbol_kind_type yykind)
  {
    static const char* const yynames[] =
    {
@if errors.detailed || errors.custom
${plain_names}
@elif errors.verbose
${unquoted_names}
@else
${quoted_names}
@end
${token_set_names}
    };
@if translations && errors.detailed || translations && errors.custom
    static const unsigned char yytranslatable[] =
    {
${translatable}
    };
    if (0 <= yykind && yytranslatable[yykind])
      return _(yynames[yykind]);
@end
    return yykind < 0 ? "empty symbol" : yynames[yykind];
  }
${names.conditional?#endif}
@if lac

  /// Whether a token would be shifted in the end.  It runs no action and changes nothing.
  bool ${class}::yylr_lac (const void* yytop, symbol_kind_type yytoken) const
  {
    yy_state_t yyinitial[16];
    std::vector<yy_state_t> yylarger;
    long yycapacity = 16;
    yylr_trial_t yytrial = { static_cast<const yy_state_t*> (yytop), yyinitial, 0, 0 };
    int yystate = *yytrial.yyreal;
    int yyaction;
    YYLR_DEBUG_ONLY (YYCDEBUG << "LAC: checking lookahead " << symbol_name (yytoken) << ':');
    while (YYLR_CODES + YYLR_FIRST_REDUCING <= (yyaction = yylr_any_action (yystate, yytoken)))
      {
        const int yyslot = yyaction - YYLR_CODES;
  @if glr
        if (YYLR_FIRST_SPLIT <= yyaction)
          {
            YYCDEBUG << " Split\n";
            return yyglr_lac (static_cast<const yy_state_t*> (yytop), yytoken) != 1;
          }
  @end
        YYLR_DEBUG_ONLY (YYCDEBUG << " R" << +yylr_rule_numbers[yyslot]);
        if (yytrial.yyheight == yycapacity)
          {
            if (yylarger.empty ())
              yylarger.assign (yyinitial, yyinitial + yycapacity);
            yylarger.resize (static_cast<std::size_t> (yycapacity *= 2));
            yytrial.yyabove = &yylarger[0];
          }
        yystate = yylr_reduce (&yytrial, yyslot);
        YYLR_DEBUG_ONLY (YYCDEBUG << " G" << +yylr_state_numbers[yystate]);
      }
    if (YYLR_CODES <= yyaction)
      {
        YYCDEBUG << " Err\n";
        return false;
      }
    YYLR_DEBUG_ONLY (YYCDEBUG << " S" << +yylr_state_numbers[yyaction] << '\n');
    return true;
  }
@end
@if !errors.simple

  int ${class}::context::expected_tokens (symbol_kind_type yyarg[], int yyargn) const
  {
    int yycount = 0;
    YY_USE (yyparser_);
    for (int yyi = 0; yyi < YYNTOKENS; ++yyi)
      {
        const symbol_kind_type yykind = static_cast<symbol_kind_type> (yyi);
  @if lac
        if (yykind == symbol_kind::${S}YYerror || yykind == symbol_kind::${S}YYUNDEF
            || !(${glr?yyexpected_ ? yyexpected_[yyi] != 0 : }yyparser_.yylr_lac (yytop_, yykind)))
  @elif exact
        if (yykind == symbol_kind::${S}YYerror || yykind == symbol_kind::${S}YYUNDEF
            || !yylr_would_shift (static_cast<const yy_state_t*> (yytop_), yyi, YY_NULLPTR))
  @else
        if (yykind == symbol_kind::${S}YYerror || !yylr_expects (*static_cast<const yy_state_t*> (yytop_), yyi))
  @end
          continue;
        if (yyarg && yycount == yyargn)
          return 0;
        if (yyarg)
          yyarg[yycount] = yykind;
        ++yycount;
      }
    if (yyarg && yycount == 0 && 0 < yyargn)
      yyarg[0] = symbol_kind::${S}YYEMPTY;
    return yycount;
  }
@end
@if exact

  int ${class}::context::expected_phrases (symbol_kind_type yyarg[], int yyargn) const
  {
    symbol_kind_type yylist[YYNTOKENS];
    const yy_state_t* yytop = ${glr?yyexpected_ ? YY_NULLPTR : }static_cast<const yy_state_t*> (yytop_);
    const int yycount = yylr_name_phrases (yytop, yylist, expected_tokens (yylist, YYNTOKENS));
    return yylr_hand_over (yylist, yycount, yyarg, yyargn);
  }

  ${name_type} ${class}::symbol_label (symbol_kind_type yykind)
  {
    if (const char* yywords = yylr_label (yykind))
      return yywords;
    return symbol_name (yykind);
  }
@end
@if errors.exact

  std::string ${class}::yysyntax_error_ (const context& yyctx) const
  {
    symbol_kind_type yylist[YYNTOKENS];
    const int yycount = yyctx.expected_phrases (yylist, YYNTOKENS);
    std::string yymessage (yylr_write_message (YY_NULLPTR, symbol_label, yyctx.token (), yylist, yycount), ' ');
    yylr_write_message (&yymessage[0], symbol_label, yyctx.token (), yylist, yycount);
  @if openers
    const yylr_opening_t* yyopening = static_cast<const yylr_opening_t*> (yyctx.yyopening_);
    const std::size_t yylength = yymessage.size ();
    yymessage.resize (yylr_write_opening (YY_NULLPTR, yylength, symbol_label, yyopening));
    yylr_write_opening (&yymessage[0], yylength, symbol_label, yyopening);
  @end
    return yymessage;
  }
@elif errors.verbose || errors.detailed

  std::string ${class}::yysyntax_error_ (const context& yyctx) const
  {
    symbol_kind_type yynamed[5] = { yyctx.token () };
    const int yycount = yyctx.lookahead ().empty () ? 0 : 1 + yyctx.expected_tokens (yynamed + 1, 4);
    std::string yymessage;
    int yyi = 0;
    for (const char* yyformat = yylr_message_format (yycount); *yyformat; ++yyformat)
      if (yyformat[0] == '%' && yyformat[1] == 's' && yyi < yycount)
        {
          yymessage += symbol_name (yynamed[yyi++]);
          ++yyformat;
        }
      else
        yymessage += *yyformat;
    return yymessage;
  }
@end
