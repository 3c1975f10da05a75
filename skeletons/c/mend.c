@# Part of the parsing function: a token that cannot go straight to the parser goes through the mender.
yyqueue:
  {
    yylr_queued_t *yylr_item = yylr_queue + yylr_enqueue (&yylr_mender, YY_CAST (int, yylr_kind), ${scanner.defers?yyin->yykeyword$:0});
    yylr_item->yycode = yychar;
    yylr_item->yyvalue = yylval;
@if locations
    yylr_item->yywhere = yylloc;
@end
@if scanner
    yylr_item->yysource = yyin->yytoken;
@end
    yychar = ${token.empty};
  }

yymend:
  {
    const int yylr_advice = yylr_advise (&yylr_mender, yyssp, yyss, yyerrstatus, yylr_insertable);
    yylr_queued_t *yylr_item = yylr_queue + yylr_mender.yyindex;
    yylen = 0;
    if (yylr_advice == YYLR_GIVE_UP)
      YYABORT;
    if (yylr_advice == YYLR_READ)
      {
@if locations
        /* A scanner may count on from the last location that it gave.  */
        if (yylr_mender.yycount)
          yylloc = yylr_queue[YYLR_RING (&yylr_mender, yylr_mender.yycount - 1)].yywhere;
@end
        goto yyread_ahead;
      }
    yytoken = YY_CAST (yysymbol_kind_t, yylr_mender.yykind);
    yylval = yylr_item->yyvalue;
@if locations
    yylloc = yylr_item->yywhere;
@end
@if scanner
    yyin->yytoken = yylr_item->yysource;
@end
    if (yylr_advice == YYLR_DROP)
      {
        YYLR_DESTROY ("Repair: deleting", yytoken, &yylval, &yylloc);
        goto yymend;
      }
    if (yylr_advice == YYLR_REPORT)
      {
        ++yynerrs;
        yychar = yylr_item->yycode;
@if errors.custom
        {
          yypcontext_t yyctx = { yyssp, yytoken${locations?, &yylloc}, yylr_mender.yyplan, yylr_mender.yyplanned };
          yyresult = yyreport_syntax_error (&yyctx${scanner?, yyin}${parse.arguments});
        }
@else
        yylr_block = yylr_repair_message (yytoken, yylr_mender.yyplan, yylr_mender.yyplanned);
        ${report_error}yylr_block ? YY_CAST (char *, yylr_block) : YY_("syntax error"));
        yyresult = yylr_block ? 0 : 2;
        if (yylr_block)
          YYFREE (yylr_block);
        yylr_block = YY_NULLPTR;
@end
        yychar = ${token.empty};
        if (yyresult == 2)
          YYNOMEM;
        goto yymend;
      }
    yychar = yylr_item->yycode;
    if (yylr_advice == YYLR_INSERT${scanner.defers? || yylr_mender.yykind != yylr_mender.yyring[yylr_mender.yyindex].yykind})
      {
        static yylr_value_t yylr_blank;
@if scanner.defers
        /* A soft keyword was scanned as a name.  */
        if (yylr_advice == YYLR_TAKE)
          YYLR_DESTROY ("Repair: discarding", YYTRANSLATE (yychar), &yylval, &yylloc);
@end
@if scanner && locations
        if (yylr_advice == YYLR_INSERT)
          yylloc.end = yylloc.begin;
@end
        yychar = YY_CAST (int, yylr_token_codes[yytoken]);
        yylval = yylr_blank;
@if inserters
        switch (yylr_mender.yykind)
          {
${inserters}
          default:
            break;
          }
@end
      }
    if (yylr_advice == YYLR_INSERT)
      YY_SYMBOL_PRINT ("Repair: inserting", yytoken, &yylval, &yylloc);
    goto yydecide;
  }

