@# Part of the parsing function: serving the GLR engine.
  // The state on top of the stack has several actions on the lookahead.
  yysplit:
    YYCDEBUG << "Splitting the stack.\n";
    yylen = 0;
    if (!yyglr_begin (&yyglr, *yyssp, static_cast<int> (yyssp - yystack.yystates)))
      YYNOMEM;

  yyresume:
    yylen = 0;
    yylhs.clear ();
    yyglr.yytake_back (yyla);
    yyn = yyglr.yyhas_token ? YYGLR_READ : yyglr_next (&yyglr, yyssp);
    yyglr.yyhas_token = false;
    yycell = yyglr.yyat (yyglr.yycell);
    switch (yyn)
      {
      case YYGLR_READ:
        if (yyla.empty ())
          {
@include cxx/scan.cc
            YY_SYMBOL_PRINT ("Next token is", yyla.kind (), yyla);
          }
        yycell = yyglr.yyadd (yyglr.yytoken = yyla.kind ());
        yycell->yysym.move (yyla);
        yycell->yyis_read = true;
@if old_glr
        yycell->yycode = yychar;
@end
        goto yyresume;

      case YYGLR_SAVE:
        yyglr.yyadd (yystos[*yyssp])->yysym.move (*yyvsp);
        YYPOPSTACK (1);
        goto yyresume;

      case YYGLR_COPY:
        yycell = yyglr.yyadd (yystos[*yyssp]);
        yycell->yyowned = false;
        yy_copy (yycell->yysym, *yyvsp);
        goto yyresume;

      case YYGLR_LOAD:
        yyn = yyglr.yyoperand;
        *++yyssp = static_cast<yy_state_t> (yyn);
        ++yyvsp;
        YY_NOTE_START (yyssp - yystack.yystates, yyglr.yytokens);
        if (yycell && yyglr.yyreused)
          yy_copy (*yyvsp, yycell->yysym);
        else if (yycell)
          yyvsp->move (yycell->yysym);
        if (yycell && !yyglr.yyborrowed)
          yycell->yyowned = false;
        if (yyglr.yyborrowed && yyssp < yystack.yystates + yystack.yyroom - 1)
          goto yyresume;
        goto yypushed;

      case YYGLR_REDUCE:
@if old_glr
        yychar = yycell ? yycell->yycode : static_cast<int> (${token.empty});
@end
        if ((yyglr.yylent = yycell) != YY_NULLPTR)
          yyla.move (yycell->yysym);
        yyn = yyglr.yyoperand;
        goto yyreduce;

      case YYGLR_PASS:
        yyn = yyglr.yyoperand;
        yylen = static_cast<int> (yyr2[yyn]);
@if locations
        YY_LOCATE_NOW (yylen);
@end
@if values.variant
        {
          const yy_creator yycreator = { &yylhs.value };
          yyfor_type_ (static_cast<symbol_kind_type> (yyr1[yyn]), yycreator);
          yylhs.kind_ = static_cast<symbol_kind_type> (yyr1[yyn]);
        }
@else
        YY_FIRST_VALUE (yylen);
@end
        goto yyreduced;

@if mergers
      case YYGLR_MERGE:
        if (!yycell)
          YYABORT;
        {
          value_type* yyearlier = &yycell->yysym.value;
          switch (yyglr.yyoperand)
            {
${mergers}
            default:
              break;
            }
        }
        yycell->yyowned = false;
        yyvsp->clear ();
        yyvsp->move (yycell->yysym);
        goto yyresume;

@end
      case YYGLR_DROP:
        YYPOPSTACK (yyglr.yyoperand);
        goto yyresume;

      case YYGLR_JOINED:
        YYCDEBUG << "Returning to deterministic operation.\n";
@if locations
        // The scanner finds the location as it left it.
        yyla.location = yyvsp->location;
@end
@if old_glr
        yychar = ${token.empty};
@end
@if lac
        yychecked = false;
@end
        yyglr.yyempty ();
        yyn = *yyssp;
        if (yyn < YYNSLOTS)
          goto yyreduce;
        goto yyread;

      case YYGLR_DEAD:
        YYCDEBUG << "Returning to deterministic operation.\n";
@if old_glr
        yychar = yycell ? yycell->yycode : static_cast<int> (${token.empty});
@end
        if (yycell)
          yyla.move (yycell->yysym);
@if lac
        yyexpected = yyglr.yyexpected;
@end
        yyglr.yyempty ();
        goto yyerrlab;

      case YYGLR_AMBIGUOUS:
        yyglr_print_ambiguity (&yyglr);
        error (${locations?yyvsp->location, }YY_("syntax is ambiguous"));
        YYABORT;

      default:
        YYNOMEM;
      }
