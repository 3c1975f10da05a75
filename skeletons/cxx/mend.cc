@# Part of the parsing function: a token that cannot go straight to the parser goes through the mender.
yyqueue:
  {
    const int yylr_at = yylr_enqueue (&yylr_mender, yyla.kind (), ${scanner.defers?yyin->yykeyword$:0});
@if scanner
    yylr_texts[yylr_at] = yyin->yytoken;
@end
    yylr_queue[yylr_at].move (yyla);
  }

yymend:
  {
    const int yylr_advice = yylr_advise (&yylr_mender, yyssp, yylr_stack.yystates, yyerrstatus_, yylr_insertable);
    symbol_type& yylr_item = yylr_queue[yylr_mender.yyindex];
    yylen = 0;
    if (yylr_advice == YYLR_GIVE_UP)
      YYABORT;
    if (yylr_advice == YYLR_READ)
      {
@if locations
        // A scanner may count on from the last location that it gave.
        if (yylr_mender.yycount)
          yyla.location = yylr_queue[YYLR_RING (&yylr_mender, yylr_mender.yycount - 1)].location;
@end
        goto yyread_ahead;
      }
@if scanner
    yyin->yytoken = yylr_texts[yylr_mender.yyindex];
@end
    if (yylr_advice == YYLR_REPORT)
      {
        ++yynerrs_;
@if errors.custom
        context yyctx (*this, yylr_item, yyssp);
        yyctx.yyrepair_.assign (yylr_mender.yyplan, yylr_mender.yyplan + yylr_mender.yyplanned);
        report_syntax_error (yyctx);
@else
        std::string yymessage (yylr_write_repair (YY_NULLPTR, yylr_mender.yykind, yylr_mender.yyplan, yylr_mender.yyplanned), ' ');
        yylr_write_repair (&yymessage[0], yylr_mender.yykind, yylr_mender.yyplan, yylr_mender.yyplanned);
        error (${locations?yylr_item.location, }yymessage);
@end
        goto yymend;
      }
    if (yylr_advice != YYLR_INSERT)
      {
        yyla.move (yylr_item);
        if (yylr_advice == YYLR_TAKE && yyla.kind () == yylr_mender.yykind)
          goto yydecide;
        // The token is deleted, or else is a soft keyword that was scanned as a name.
        yy_destroy_ ("Repair: deleting", yyla.kind (), yyla);
        yyla.clear ();
        if (yylr_advice == YYLR_DROP)
          goto yymend;
      }
@if locations
    else
      {
        yyla.location = yylr_item.location;
  @if scanner
        yyla.location.end = yyla.location.begin;
  @end
      }
@end
@if values.variant
    const yylr_creator yycreator = { &yyla.value };
    yylr_for_type (static_cast<symbol_kind_type> (yylr_mender.yykind), yycreator);
@else
    yyla.value = value_type ();
@end
    yyla.kind_ = static_cast<symbol_kind_type> (yylr_mender.yykind);
@if inserters
    switch (yylr_mender.yykind)
      {
${inserters}
      default:
        break;
      }
@end
    YY_SYMBOL_PRINT ("Repair: inserting", yyla.kind (), yyla);
    goto yydecide;
  }

