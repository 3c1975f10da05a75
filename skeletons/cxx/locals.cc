@# The locals of the parsing function. Those without yylr_ or yyglr are the ones that Bison's users know.
  enum { YYLR_SCANNING = -1 };
  yylr_stack_t yylr_stack;
  yy_state_t* yyssp = yylr_stack.yystates;
  yy_state_t* yylr_limit;
  symbol_type* yyvsp = yylr_stack.yysymbols;
  symbol_type yyla;   // The lookahead.
  symbol_type yylhs;  // $$ and @$.
@if locations
  symbol_type yyerror_range[3];
@end
  long yylr_next = YYLR_START; // A state, an action or a slot.
  int yylen = 0;      // The length of the rule whose action is running, or YYLR_SCANNING.
  int yynerrs_ = 0;
  int yyerrstatus_ = 0; // The shifts to go until errors are reported again.
  int yyresult;
@if !token_constructor && !old_glr || scanner && !old_glr
  int yylr_token_code;
@end
@if lac
  bool yylr_checked = false; // Whether the lookahead has passed yylr_lac.
@end
@if glr
  yyglr_split_t yyglr;
  yyglr_cell_t* yyglr_cell = YY_NULLPTR;
  @if lac
  const unsigned char* yyglr_expected = YY_NULLPTR;
  YY_USE (yyglr_expected);
  @end
  ${class}& yyparser = *this;
  int& yynerrs = yynerrs_;
  const symbol_kind_type& yytoken = yyla.kind_;
  value_type* const yyvalp = &yylhs.value;
  @if locations
  location_type* const yylocp = &yylhs.location;
  @end
  YY_USE (yyparser); YY_USE (yynerrs); YY_USE (yytoken); YY_USE (yyvalp);${locations? YY_USE (yylocp);}
@end
@if names_rule
  int yyn = 0;
  YY_USE (yyn);
@end
@if old_glr
  int yychar = ${token.empty};
  value_type& yylval = yyla.value;
  YY_USE (yylval);${token.end_is_named? YY_USE (${token.end});}
  @if locations
  location_type& yylloc = yyla.location;
  YY_USE (yylloc);
  @end
@end
@if repair
  yylr_mender_t yylr_mender;
  symbol_type yylr_queue[YYLR_DISTANCE_AHEAD];
  @if scanner
  const char* yylr_texts[YYLR_DISTANCE_AHEAD];
  @end
  bool yylr_thrown = false; // Whether the scanner has just thrown a syntax_error.
  yylr_start_mending (&yylr_mender);
@end
  YY_USE (yynerrs_);
  *yyssp = YYLR_START;
@if keeps_states
  std::ptrdiff_t yylr_kept = 0, yylr_empties = 0;
  *yylr_stack.yycopy () = YYLR_START;
@end
