@# Part of the parsing function: serving the GLR engine.
/* The state on top of the stack has several actions on the lookahead.  */
yysplit:
  YYDPRINTF ((stderr, "Splitting the stack.\n"));
  yylen = yycells.yycount = 0;
  if (!yyglr_begin (&yyglr, *yyssp, YY_CAST (int, yyssp - yyss)))
    YYNOMEM;
  goto yyserve;

/* An action has run, and has seen the lookahead of its own time.  */
yyresume:
  yychar = ${token.empty};
  yylen = 0;

yyserve:
  yyn = YY_CAST (int, yyglr_next (&yyglr, yyssp));
  yycell = 0 <= yyglr.yycell && yyglr.yycell < yycells.yycount ? yycells.yyat + yyglr.yycell : YY_NULLPTR;
  switch (yyn)
    {
    case YYGLR_READ:
      if (yychar == ${token.empty})
        {
          YYDPRINTF ((stderr, "Reading a token\n"));
          yychar = yylex (${lex_arguments});
          if (yychar < 0)
            yychar = ${token.end};
          YY_SYMBOL_PRINT ("Next token is", YYTRANSLATE (yychar), &yylval, &yylloc);
        }
      yyglr.yytoken = YYTRANSLATE (yychar);
      yycell = yyglr_keep (&yycells, yyglr.yytoken, &yylval${locations?, &yylloc});
      if (!yycell)
        {
          YY_DESTROY ("Cleanup: discarding lookahead", YYTRANSLATE (yychar), &yylval, &yylloc);
          YYNOMEM;
        }
      yycell->yycode = yychar;
      goto yyresume;

    case YYGLR_SAVE:
    case YYGLR_COPY:
      yycell = yyglr_keep (&yycells, yystos[*yyssp], yyvsp${locations?, yylsp});
      if (!yycell)
        YYNOMEM;
      yycell->yyowned = yyn == YYGLR_SAVE;
      YYPOPSTACK (yycell->yyowned);
      goto yyserve;

    case YYGLR_LOAD:
      yyn = yyglr.yyoperand;
      ++yyssp;
      YY_NOTE_START (yyssp - yyss, yyglr.yytokens);
      *++yyvsp = yycell ? yycell->yyvalue : yyval_default;
@if locations
      *++yylsp = yycell ? yycell->yywhere : yylloc;
@end
      if (yycell && !yyglr.yyborrowed)
        yycell->yyowned = 0;
      goto yypushed;

    case YYGLR_REDUCE:
      YY_RECALL_LOOKAHEAD ();
      yyn = yyglr.yyoperand;
      goto yyreduce;

    case YYGLR_PASS:
      yyn = yyglr.yyoperand;
      yylen = YY_CAST (int, yyr2[yyn]);
@if locations
      YY_LOCATE_NOW (yylen);
@end
      yyval = YY_FIRST_VALUE (yylen);
      goto yyreduced;

@if mergers
    case YYGLR_MERGE:
      if (!yycell)
        YYABORT;
      {
        yy_value_t *yyearlier = &yycell->yyvalue;
        switch (yyglr.yyoperand)
          {
${mergers}
          default:
            break;
          }
      }
      yycell->yyowned = 0;
      *yyvsp = yycell->yyvalue;
@if locations
      *yylsp = yycell->yywhere;
@end
      goto yyserve;

@end
    case YYGLR_DROP:
      YYPOPSTACK (yyglr.yyoperand);
      goto yyserve;

    case YYGLR_JOINED:
      YYDPRINTF ((stderr, "Returning to deterministic operation.\n"));
      /* The scanner finds its variables as it left them.  */
      for (yycell = yycells.yyat + yycells.yycount - 1; yycell->yycode == ${token.empty};)
        --yycell;
      YY_RECALL_LOOKAHEAD ();
      yychar = ${token.empty};
@if lac
      yychecked = ${token.empty};
@end
      yyn = *yyssp;
      goto yyentered;

    case YYGLR_DEAD:
      YYDPRINTF ((stderr, "Returning to deterministic operation.\n"));
      YY_RECALL_LOOKAHEAD ();
@if lac
      yyexpected = yyglr.yyexpected;
@end
      goto yyerrlab;

    case YYGLR_AMBIGUOUS:
      yyglr_print_ambiguity (&yyglr);
      yyerror (${error_has_location?yylsp, }${parse.formals?${parse.argument_list}, }YY_("syntax is ambiguous"));
      YYABORT;

    default:
      YYNOMEM;
    }
