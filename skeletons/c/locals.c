@# The locals of the parsing function. Those without yylr_ or yyglr are the ones that Bison's users know.
@if pure
  int yychar = ${token.empty};
  @if !push
  int yynerrs = 0;
  @end
  yylr_value_t yylval = yyval_default;
  @if locations
  yylr_location_t yylloc = yyloc_default;
  @end
@elif push
  int yypushed_char = yychar;
  yylr_value_t yylr_value_given = yylval, *yypushed_val = &yylr_value_given;
  @if locations
  yylr_location_t yylr_location_given = yylloc, *yypushed_loc = &yylr_location_given;
  @end
@end
@if push
  yy_state_t *yyssp = yyps->yyssp;
  yylr_value_t *yyvsp = yyps->yyvsp;
  @if locations
  yylr_location_t *yylsp = yyps->yylsp;
  @end
@else
  YYPTRDIFF_T yystacksize = YYINITDEPTH;
  yy_state_t yyssa[YYINITDEPTH];
  yy_state_t *yyss = yyssa, *yyssp = yyssa, *yylr_limit;
  yylr_value_t yyvsa[YYINITDEPTH];
  yylr_value_t *yyvs = yyvsa, *yyvsp = yyvsa;
  @if locations
  yylr_location_t yylsa[YYINITDEPTH];
  yylr_location_t *yyls = yylsa, *yylsp = yylsa;
  @end
  @if keeps_states
  yy_state_t yylr_first_copy[YYINITDEPTH];
  yy_state_t *yylr_copy = yylr_first_copy; /* The states after the last shift, up to the index yylr_kept.  */
  YYPTRDIFF_T yylr_kept, yylr_empties;
  @end
  @if repair
  yylr_mender_t yylr_mender;
  yylr_queued_t yylr_queue[YYLR_DISTANCE_AHEAD];
  @end
  int yyerrstatus = 0; /* The shifts to go until errors are reported again.  */
@end
@if scanner
  const char *yylr_cursor;
@end
  long yylr_next; /* A state, an action or a slot.  */
  int yylr_seen = 0; /* The last token that was translated,  */
  long yylr_kind = 0; /* and its kind.  */
  int yylen = 0; /* The length of the rule whose action is running.  */
  int yyresult;
@if repair
  long yylr_first; /* The first action on a new token.  */
@end
@if bison_tables
  int yystate = 0;
@end
@if names_rule
  int yyn = 0;
@end
  void *yylr_block = YY_NULLPTR; /* Memory that no stack owns: a long message, or a stack to be.  */
  yysymbol_kind_t yytoken = ${S}YYEMPTY;
  yylr_value_t yyval;
@if locations
  yylr_location_t yyloc;
  yylr_location_t yyerror_range[3];
@end
@if lac
  int yylr_checked = ${token.empty};
@end
@if glr
  yylr_value_t *const yyvalp = &yyval;
  @if locations
  yylr_location_t *const yylocp = &yyloc;
  @end
  yyglr_t yyglr;
  yyglr_cells_t yyglr_cells = { YY_NULLPTR, 0, 0 };
  yyglr_cell_t *yyglr_cell;
  @if lac
  const unsigned char *yyglr_expected = YY_NULLPTR;
  @end

  yyglr_init (&yyglr);
  yynerrs = 0;
  yylval = yyval_default;
  @if locations
  yylloc = yyloc_default;
  @end
@end
