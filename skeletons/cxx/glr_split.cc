@# Part of the parsing function: serving the GLR engine.
// The state on top of the stack has several actions on the lookahead.
yysplit:
  YYCDEBUG << "Splitting the stack.\n";
  yylen = 0;
  if (!yyglr_begin (&yyglr, yyssp, static_cast<int> (yyssp - yylr_stack.yystates)))
    YYNOMEM;

yyresume:
  yylen = 0;
  yylhs.clear ();
  yyglr.yytake_back (yyla);
  yylr_next = yyglr.yyhas_token ? YYGLR_READ : yyglr_next (&yyglr, yyssp);
  yyglr.yyhas_token = false;
  yyglr_cell = yyglr.yyat (yyglr.yycell);
  switch (yylr_next)
    {
    case YYGLR_READ:
      if (yyglr_cell)
        {
          yyglr.yytoken = yyglr_cell->yykind;
          goto yyresume;
        }
      if (yyla.empty ())
        {
@if scanner.asks
          yyin->yysplit = &yyglr;
@end
@include cxx/scan.cc
          YY_SYMBOL_PRINT ("Next token is", yyla.kind (), yyla);
        }
      yyglr_cell = yyglr.yyadd (yyglr.yytoken = yyla.kind ());
      yyglr_cell->yysym.move (yyla);
      yyglr_cell->yyis_read = true;
@if old_glr
      yyglr_cell->yycode = yychar;
@end
      goto yyresume;

    case YYGLR_SAVE:
      yyglr.yyadd (yylr_symbols[*yyssp])->yysym.move (*yyvsp);
      YYPOPSTACK (1);
      goto yyresume;

    case YYGLR_COPY:
      yyglr_cell = yyglr.yyadd (yylr_symbols[*yyssp]);
      yyglr_cell->yyowned = false;
      yyglr_copy (yyglr_cell->yysym, *yyvsp);
      goto yyresume;

    case YYGLR_LOAD:
      yylr_next = yyglr.yyoperand;
      *++yyssp = static_cast<yy_state_t> (yylr_next);
      ++yyvsp;
      YYGLR_NOTE_START (yyssp - yylr_stack.yystates, yyglr.yytokens);
      if (yyglr_cell && yyglr.yyreused)
        yyglr_copy (*yyvsp, yyglr_cell->yysym);
      else if (yyglr_cell)
        yyvsp->move (yyglr_cell->yysym);
      if (yyglr_cell && !yyglr.yyborrowed)
        yyglr_cell->yyowned = false;
      if (yyglr.yyborrowed && yyssp < yylr_stack.yystates + yylr_stack.yyroom - 1)
        goto yyresume;
      goto yypushed;

    case YYGLR_REDUCE:
@if old_glr
      yychar = yyglr_cell ? yyglr_cell->yycode : static_cast<int> (${token.empty});
@end
      if ((yyglr.yylent = yyglr_cell) != YY_NULLPTR)
        yyla.move (yyglr_cell->yysym);
      yylr_next = yyglr.yyoperand;
      goto yyreduce;

    case YYGLR_PASS:
      yylr_next = yyglr.yyoperand;
      yylen = static_cast<int> (yylr_lengths[yylr_next]);
@if locations
      YYLR_LOCATE_NOW (yylen);
@end
@include cxx/default_value.cc
      goto yyreduced;

@if mergers
    case YYGLR_MERGE:
      if (!yyglr_cell)
        YYABORT;
      {
        value_type* yyglr_earlier = &yyglr_cell->yysym.value;
        switch (yyglr.yyoperand)
          {
${mergers}
          default:
            break;
          }
      }
      yyglr_cell->yyowned = false;
      yyvsp->clear ();
      yyvsp->move (yyglr_cell->yysym);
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
      yylr_checked = false;
@end
      yyglr.yyempty ();
      yylr_next = *yyssp;
      if (yylr_next < YYLR_SLOTS)
        goto yyreduce;
      goto yyread;

    case YYGLR_DEAD:
      YYCDEBUG << "Returning to deterministic operation.\n";
@if old_glr
      yychar = yyglr_cell ? yyglr_cell->yycode : static_cast<int> (${token.empty});
@end
      if (yyglr_cell)
        yyla.move (yyglr_cell->yysym);
@if lac
      yyglr_expected = yyglr.yyexpected;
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
