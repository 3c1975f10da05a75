@# Part of the parsing function: starting a parse, or resuming one that waits for a pushed token.
@if push
  if (YYLR_WITH_CHANCE (0.95, yyps->yyphase == YYLR_WAITING))
    {
      YYLR_RESUME ();
      goto yyreceive;
    }
  yypstate_clear (yyps);
  yyssp = yyss;
  yyvsp = yyvs;
  @if locations
  yylsp = yyls;
  @end
@end
@# As in Bison's pull parsers, a global yynerrs goes on counting from the last parse.
@if !push && pure
  YYLR_KEEP_IN_MEMORY (yynerrs);
@end
@if !push
  YYLR_KEEP_IN_MEMORY (yyerrstatus);
  YYLR_KEEP_IN_MEMORY (yystacksize);
  YYLR_KEEP_IN_MEMORY (yyss);
  YYLR_KEEP_IN_MEMORY (yyvs);
@end
@if !push && locations
  YYLR_KEEP_IN_MEMORY (yyls);
@end
@if scanner
  yysc_rewind (yyin);
  yylr_cursor = yyin->yyfirst;
  @if locations
  yylloc.begin = yylloc.end = YYSC_OFFSET (yylr_cursor);
  @end
@end
@if repair
  yylr_start_mending (&yylr_mender);
@end
  YYDPRINTF ((stderr, "Starting parse\n"));
  yychar = ${several_starts?yylr_first_token$:${token.empty}};
  *yyssp = YYLR_ENTRY (YYLR_START);
@if keeps_states
  *yylr_copy = *yyssp;
  yylr_kept = yylr_empties = 0;
@end
@if push && pure && initial_action
  /* The caller's value is constant, and the caller need not give a value or a location.  */
  if (yypushed_val)
    yylval = *yypushed_val;
  yypushed_val = &yylval;
  @if locations
  if (!yypushed_loc)
    yypushed_loc = &yylloc;
  @end
@end
@if initial_action
${initial_action}
@end
@if locations && push
  *yylsp = yypushed_loc ? *yypushed_loc : yylloc;
@elif locations
  *yylsp = yylloc;
@end
  yylr_next = YYLR_START;
