@# Part of the parsing function: serving the GLR engine.
/* The state on top of the stack has several actions on the lookahead.  */
yysplit:
  YYDPRINTF ((stderr, "Splitting the stack.\n"));
  yylen = yyglr_cells.yycount = 0;
  if (!yyglr_begin (&yyglr, yyssp, YY_CAST (int, yyssp - yyss)))
    YYNOMEM;
  goto yyserve;

/* An action has run, and has seen the lookahead of its own time.  */
yyresume:
  yychar = ${token.empty};
  yylen = 0;

yyserve:
  yylr_next = yyglr_next (&yyglr, yyssp);
  yyglr_cell = 0 <= yyglr.yycell && yyglr.yycell < yyglr_cells.yycount ? yyglr_cells.yyat + yyglr.yycell : YY_NULLPTR;
  switch (yylr_next)
    {
    case YYGLR_READ:
      if (yyglr_cell)
        {
          yyglr.yytoken = yyglr_cell->yykind;
          goto yyserve;
        }
      if (yychar == ${token.empty})
        {
          YYDPRINTF ((stderr, "Reading a token\n"));
@if scanner.asks
          yyin->yysplit = &yyglr;
@end
          yychar = ${next_token};
          if (yychar < 0)
            yychar = ${token.end};
          YY_SYMBOL_PRINT ("Next token is", YYTRANSLATE (yychar), &yylval, &yylloc);
        }
      yyglr.yytoken = YYTRANSLATE (yychar);
      yyglr_cell = yyglr_keep (&yyglr_cells, yyglr.yytoken, &yylval${locations?, &yylloc});
      if (!yyglr_cell)
        {
          YYLR_DESTROY ("Cleanup: discarding lookahead", YYTRANSLATE (yychar), &yylval, &yylloc);
          YYNOMEM;
        }
      yyglr_cell->yycode = yychar;
      goto yyresume;

    case YYGLR_SAVE:
    case YYGLR_COPY:
      yyglr_cell = yyglr_keep (&yyglr_cells, yylr_symbols[YYLR_CODE (*yyssp)], yyvsp${locations?, yylsp});
      if (!yyglr_cell)
        YYNOMEM;
      yyglr_cell->yyowned = yylr_next == YYGLR_SAVE;
      YYPOPSTACK (yyglr_cell->yyowned);
      goto yyserve;

    case YYGLR_LOAD:
      yylr_next = yyglr.yyoperand;
      ++yyssp;
      YYGLR_NOTE_START (yyssp - yyss, yyglr.yytokens);
      *++yyvsp = yyglr_cell ? yyglr_cell->yyvalue : yyval_default;
@if locations
      *++yylsp = yyglr_cell ? yyglr_cell->yywhere : yylloc;
@end
      if (yyglr_cell && !yyglr.yyborrowed)
        yyglr_cell->yyowned = 0;
      goto yypushed;

    case YYGLR_REDUCE:
      YYGLR_RECALL_LOOKAHEAD ();
      yylr_next = yyglr.yyoperand;
      goto yyreduce;

    case YYGLR_PASS:
      yylr_next = yyglr.yyoperand;
      yylen = YY_CAST (int, yylr_lengths[yylr_next]);
@if locations
      YYLR_LOCATE_NOW (yylen);
@end
      yyval = YYLR_FIRST_VALUE (yylen);
      goto yyreduced;

@if mergers
    case YYGLR_MERGE:
      if (!yyglr_cell)
        YYABORT;
      {
        yylr_value_t *yyglr_earlier = &yyglr_cell->yyvalue;
        switch (yyglr.yyoperand)
          {
${mergers}
          default:
            break;
          }
      }
      yyglr_cell->yyowned = 0;
      *yyvsp = yyglr_cell->yyvalue;
  @if locations
      *yylsp = yyglr_cell->yywhere;
  @end
      goto yyserve;

@end
    case YYGLR_DROP:
      YYPOPSTACK (yyglr.yyoperand);
      goto yyserve;

    case YYGLR_JOINED:
      YYDPRINTF ((stderr, "Returning to deterministic operation.\n"));
      /* The scanner finds its variables as it left them.  */
      for (yyglr_cell = yyglr_cells.yyat + yyglr_cells.yycount - 1; yyglr_cell->yycode == ${token.empty};)
        --yyglr_cell;
      YYGLR_RECALL_LOOKAHEAD ();
      yychar = ${token.empty};
@if lac
      yylr_checked = ${token.empty};
@end
      YYLR_RESUME ();
      goto yyentered;

    case YYGLR_DEAD:
      YYDPRINTF ((stderr, "Returning to deterministic operation.\n"));
      YYGLR_RECALL_LOOKAHEAD ();
@if lac
      yyglr_expected = yyglr.yyexpected;
@end
      goto yyerrlab;

    case YYGLR_AMBIGUOUS:
      yyglr_print_ambiguity (&yyglr);
@if scanner
      ${locations?yysc_report (yyin, yylsp->begin, $:${report_error}}YY_("syntax is ambiguous"));
@else
      yyerror (${error_has_location?yylsp, }${parse.formals?${parse.argument_list}, }YY_("syntax is ambiguous"));
@end
      YYABORT;

    default:
      YYNOMEM;
    }
