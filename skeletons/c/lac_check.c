@# Part of the parsing function: before the first reduction on a token, LAC tries it on the stack.
      if (yylr_checked != yychar)
        {
          int yylr_verdict;
          YYDPRINTF ((stderr, "LAC: initial context established for %s\n", yysymbol_name (yytoken)));
          yylr_checked = yychar;
          yylr_verdict = yy_lac (yyssp, yytoken);
          yylen = 0;
          if (yylr_verdict == YYENOMEM)
            YYNOMEM;
          if (yylr_verdict != 0)
            goto yyerrlab;
        }
