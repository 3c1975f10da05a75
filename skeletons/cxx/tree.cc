@# The members of the parser class that make `api.tree`.
  ${class}::node::range& ${class}::node::range::operator++ ()
  {
    const int yystep = yyroot_ ? yylr_walk (yyat_, yyroot_) : yyat_->yynext;
    yyat_ = yystep ? yyat_ + yystep : YY_NULLPTR;
    return *this;
  }

  const char* ${class}::node::name () const { return yylr_node_names[yykind]; }
  bool ${class}::node::is_list () const { return yylr_node_traits[yykind] == 2; }

  const ${class}::node* ${class}::node::child (${class}::field::type yywanted) const
  {
    const node* yyat = first ();
    while (yyat && yyat->field () != yywanted)
      yyat = yyat->next ();
    return yyat;
  }

  ${class}::tree::~tree () { yylr_delete_builder (static_cast<yylr_builder_t*> (yybuilder_)); }

  const ${class}::node& ${class}::tree::root () const
  {
    const yylr_builder_t* yyb = static_cast<const yylr_builder_t*> (yybuilder_);
    if (!yyb || yyb->yyphase != YYLR_BUILT)
      YYLR_THROW (std::logic_error ("the tree is not built yet"));
    return yyb->yyarena.yynodes[yyb->yyroot];
  }

  std::size_t ${class}::tree::size () const
  {
    return yybuilder_ ? static_cast<std::size_t> (static_cast<const yylr_builder_t*> (yybuilder_)->yyarena.yycount - 1) : 0;
  }

  void ${class}::tree::write (std::ostream& yystream, const node& yyat, format yyformat) const
  {
    yylr_printer_t yyprinter = { yylr_put_in_stream, &yystream, yytext_, yyformat, 0 };
    yylr_print (&yyprinter, &yyat);
  }

@if scanner
  int ${class}::parse (input& yytext_given, tree& yyresult)
  {
    symbol_type yyla;
    yysc_rewind (yyin = &yytext_given);
    const char* yylr_cursor = yyin->yyfirst;
    yylr_delete_builder (static_cast<yylr_builder_t*> (yyresult.yybuilder_));
    yylr_builder_t* yyb = yylr_new_builder (yyin->length, yylr_tell, yyin);
    yyresult.yybuilder_ = yyb;
    yyresult.yytext_ = yyin->text;
  @if locations
    yyla.location.begin = yyla.location.end = yyin->yylocated;
  @end
  @if initial_action
${initial_action}
  @end
    for (bool yyis_open = yyb != YY_NULLPTR; yyis_open; )
      {
  @if scanner.asks
        yyin->yystack = YYLR_STACK_TO_ASK (yyb);
  @end
        symbol_kind_type yykind = symbol_kind::${S}YYUNDEF;
#if YY_EXCEPTIONS
        try
#endif
          {
            yyla.kind_ = yykind = yytranslate_ (yysc_scan (&yylr_cursor, yyla));
            yy_destroy_ (YY_NULLPTR, yykind, yyla);
          }
#if YY_EXCEPTIONS
        catch (const syntax_error& yyexc)
          {
            error (yyexc);
          }
#endif
        yyla.clear ();
        yyis_open = yylr_feed (yyb, yykind, ${scanner.defers?yyin->yykeyword$:0}, YYSC_OFFSET (yyin->yytoken), YYSC_OFFSET (yylr_cursor)) != 0;
      }
    if (!yyb || yyb->yyphase != YYLR_BUILT)
      YYLR_THROW (std::bad_alloc ());
    return yyin->errors != 0;
  }
@else
  ${class}::tree::tree (const char* yysource, std::size_t yylength) : yytext_ (yysource), yybuilder_ (YY_NULLPTR)
  {
    yybuilder_ = yylr_new_builder (yylength, yylr_tell, &yyerrors_);
    if (!yybuilder_)
      YYLR_THROW (std::bad_alloc ());
  }

  bool ${class}::tree::push (int yycode, std::size_t yybegin, std::size_t yyend)
  {
    yylr_builder_t* yyb = static_cast<yylr_builder_t*> (yybuilder_);
    const bool yyis_open = yylr_feed (yyb, yytranslate_ (yycode), 0, yybegin, yyend) != 0;
    if (yyb->yyphase == YYLR_EXHAUSTED)
      YYLR_THROW (std::bad_alloc ());
    return yyis_open;
  }
@end

