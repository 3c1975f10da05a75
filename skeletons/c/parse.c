@# The parsing function. Its locals have the names that users' code and macros know.
@if push
int
yypush_parse (yypstate *yyps${push_formals})
@elif several_starts
static int
yy_parse_from (int yyfirst, yy_value_t *yyoutcome, int *yyerror_count${parse.formals})
@else
int
yyparse (${parse_formals})
@end
{
@if pure
  int yychar = ${token.empty};
@if !push
  int yynerrs = 0;
@end
  yy_value_t yylval = yyval_default;
@if locations
  yy_location_t yylloc = yyloc_default;
@end
@elif push
  int yypushed_char = yychar;
  yy_value_t yyvalue_given = yylval, *yypushed_val = &yyvalue_given;
@if locations
  yy_location_t yylocation_given = yylloc, *yypushed_loc = &yylocation_given;
@end
@end
@if push
  yy_state_t *yyssp = yyps->yyssp;
  yy_value_t *yyvsp = yyps->yyvsp;
@if locations
  yy_location_t *yylsp = yyps->yylsp;
@end
@else
  YYPTRDIFF_T yystacksize = YYINITDEPTH;
  yy_state_t yyssa[YYINITDEPTH];
  yy_state_t *yyss = yyssa, *yyssp = yyssa, *yylimit;
  yy_value_t yyvsa[YYINITDEPTH];
  yy_value_t *yyvs = yyvsa, *yyvsp = yyvsa;
@if locations
  yy_location_t yylsa[YYINITDEPTH];
  yy_location_t *yyls = yylsa, *yylsp = yylsa;
@end
@if keeps_states
  yy_state_t yyksa[YYINITDEPTH];
  yy_state_t *yyks = yyksa; /* The states after the last shift, up to the index yykept.  */
  YYPTRDIFF_T yykept, yyempties;
@end
  int yyerrstatus = 0; /* The shifts to go until errors are reported again.  */
@end
  long yyn; /* A state, an action or a slot.  */
  int yyseen = 0; /* The last token that was translated,  */
  long yykind = 0; /* and its kind.  */
  int yylen = 0; /* The length of the rule whose action is running.  */
  int yyresult;
  yysymbol_kind_t yytoken = ${S}YYEMPTY;
  yy_value_t yyval;
@if locations
  yy_location_t yyloc;
  yy_location_t yyerror_range[3];
@end
@if lac
  int yychecked = ${token.empty};
@end
@if glr
  yyglr_t yyglr;
  yyglr_cells_t yycells = { YY_NULLPTR, 0, 0 };
  yyglr_cell_t *yycell;
@if lac
  const unsigned char *yyexpected = YY_NULLPTR;
@end

  yyglr_init (&yyglr);
  yynerrs = 0;
  yylval = yyval_default;
@if locations
  yylloc = yyloc_default;
@end
@end

@if push
  if (YY_WITH_CHANCE (0.95, yyps->yyphase == YYWAITING))
    {
      yyn = *yyssp;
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
  YY_KEEP_IN_MEMORY (yynerrs);
@end
@if !push
  YY_KEEP_IN_MEMORY (yyerrstatus);
  YY_KEEP_IN_MEMORY (yystacksize);
  YY_KEEP_IN_MEMORY (yyss);
  YY_KEEP_IN_MEMORY (yyvs);
@end
@if !push && locations
  YY_KEEP_IN_MEMORY (yyls);
@end
  YYDPRINTF ((stderr, "Starting parse\n"));
  yychar = ${several_starts?yyfirst}${!several_starts?${token.empty}};
  *yyssp = YYSTART;
@if keeps_states
  *yyks = YYSTART;
  yykept = yyempties = 0;
@end
${initial_action}
@if locations && push
  *yylsp = yypushed_loc ? *yypushed_loc : yylloc;
@elif locations
  *yylsp = yylloc;
@end
  yyn = YYSTART;

/* The state yyn is to go on top of the stack, which may be full then.  */
yypushed:
  *yyssp = YY_CAST (yy_state_t, yyn);
  YYDPRINTF ((stderr, "Entering state %d\n", YY_CAST (int, yystate_numbers[yyn])));
  YY_STACK_PRINT ();
  if (YY_UNLIKELY (yyss + yystacksize - 1 <= yyssp))
    {
@include c/grow.c
    }
  /* One test sends a shift this way when the stack is full, and while recovery counts shifts.  */
  yylimit = yyerrstatus ? yyss : yyss + yystacksize - 1;
@if glr
  if (YY_SPLIT)
    goto yyresume;
@end
  goto yyentered;

yyentered:
  yykind = yyseen = 0; /* So that the slow ways here need not preserve them.  */
  if (yyn < YYNSLOTS)
    goto yyreduce;

/* The state yyn, on top of the stack, needs a token.  */
yyfetch:
  if (YY_UNLIKELY (yychar != ${token.empty}))
    goto yydecide;

yyread:
@if push
  if (YY_WITH_CHANCE (0.95, yyps->yyphase == YYWAITING))
    {
      YYDPRINTF ((stderr, "Return for a new token:\n"));
      yyresult = YYPUSH_MORE;
      goto yysuspend;
    }
  yyps->yyphase = YYWAITING;

yyreceive:
  YYDPRINTF ((stderr, "Reading a token\n"));
  yychar = yypushed_char;
  if (!YY_UNLIKELY (!yypushed_val))
    yylval = *yypushed_val;
@if locations
  if (!YY_UNLIKELY (!yypushed_loc))
    yylloc = *yypushed_loc;
@end
@else
  YYDPRINTF ((stderr, "Reading a token\n"));
  yychar = yylex (${lex_arguments});
@end

yydecide:
  if (YY_UNLIKELY (YYNDENSE <= YY_CAST (unsigned, yychar) || yychar == ${token.error}))
    {
      if (yychar == ${token.error})
        {
          /* The scanner has reported an error itself.  */
@if glr
          yytoken = ${S}YYerror;
          goto yyreported;
@else
          yychar = ${token.undefined};
@if locations
          yyerror_range[1] = yylloc;
@end
          goto yyrecover;
@end
        }
      if (yychar < 0)
        yychar = ${token.end};
      yykind = yy_kind_of (yychar);
    }
  else
    yykind = YY_CAST (long, YY_DENSE_KIND (YY_CAST (unsigned, yychar)));
  yyseen = yychar;
  yytoken = YY_CAST (yysymbol_kind_t, yykind);
  if (yytoken == ${S}YYEOF)
    YYDPRINTF ((stderr, "Now at end of input.\n"));
  else
    YY_SYMBOL_PRINT ("Next token is", yytoken, &yylval, &yylloc);

  YY_LOOK_UP (yykind, 0.3);

/* Take the action yyn.  */
yyact:
  if (${!has_grid && !lac?YY_UNLIKELY (}YYNCODES <= yyn${!has_grid && !lac?)})
    {
@if glr
      if (YY_UNLIKELY (YYFIRST_SPLIT <= yyn))
        goto yysplit;
@end
      yyn -= YYNCODES;
@if lac
      if (yychecked != yychar)
        {
          int yyverdict;
          YYDPRINTF ((stderr, "LAC: initial context established for %s\n", yysymbol_name (yytoken)));
          yychecked = yychar;
          yyverdict = yy_lac (yyssp, yytoken);
          yylen = 0;
          if (yyverdict == YYENOMEM)
            YYNOMEM;
          if (yyverdict != 0)
            goto yyerrlab;
        }
@end
      goto yyreduce;
    }

  YY_SYMBOL_PRINT ("Shifting", yytoken, &yylval, &yylloc);
  *++yyssp = YY_CAST (yy_state_t, yyn);
  *++yyvsp = yylval;
@if keeps_states
  YY_KEEP_STATES (yyss, yyks);
@end
@if glr
  YY_NOTE_START (yyssp - yyss, 1);
@end
@if locations
  *++yylsp = yylloc;
@end
  yychar = ${token.empty};
@if lac
  YY_LAC_DISCARD ("shift");
@end
  if (YY_TRACING || YY_UNLIKELY (yylimit <= yyssp))
    {
      if (yyerrstatus)
        --yyerrstatus;
      goto yypushed;
    }
  if (YYNSLOTS <= yyn)
    goto yyread;
  goto yyreduce;

/* A goto has entered the state yyn, which looks at a token.  Mostly that is the one that caused the
   reduction, and causes another.  A look-up of its own lets the processor learn so.  */
yylook:
  if (yychar != yyseen)
    goto yyfetch;
  yytoken = YY_CAST (yysymbol_kind_t, yykind);
  YY_LOOK_UP (yykind, 0.7);
@if has_grid && !lac && !glr
  if (yyn < YYNCODES)
    goto yyact;
  yyn -= YYNCODES;
@else
  goto yyact;
@end

/* Reduce by the rule of the slot yyn.  */
yyreduce:
@if locations
#if YY_LOCATE_ALL
  if (YY_UNLIKELY (yyn < YYFIRST_REDUCING))
    goto yyspecial;
  yylen = YY_CAST (int, yyr2[yyn]);
  YY_LOCATE_NOW (yylen);
#endif
@end
  YY_REDUCE_PRINT ();
  switch (yyn)
    {
${rule_cases}
    default:
      YY_UNREACHABLE ();
    }
  /* The upper bound always holds, but compilers cannot see that and would warn.  */
  if (YY_UNLIKELY (yyn < YYFIRST_REDUCING || YYNSLOTS <= yyn))
    goto yyspecial;
  yylen = YY_CAST (int, yyr2[yyn]);
@if locations
  YY_LOCATE (yylen);
@end
  yyval = YY_FIRST_VALUE (yylen);
  goto yyreduced;

/* The end of a reduction, for any rule.  The cases above mostly take a shorter way.  */
yyreduced:
@if glr
  if (yyglr.yyphase == YYASKED)
    goto yyresume;
@end
@if lac
  if (yychecked != yychar)
    YY_LAC_DISCARD ("yychar change");
@end
  YY_SYMBOL_PRINT ("-> $$ =", YY_CAST (yysymbol_kind_t, yyr1[yyn]), &yyval, &yyloc);
@if glr
  if (yylen == 0)
    YY_NOTE_START (yyssp + 1 - yyss, 0);
@end
@if keeps_states
  yyempties += yylen == 0;
@end
  YY_REPLACE (yylen);
  yyn = yy_goto (YY_BELOW, yyn);
  goto yypushed;

${rule_gotos}

/* The slot yyn accepts, or has no rule.  */
yyspecial:
  yylen = 0;
  if (yyn < YYFIRST_ACCEPTING)
    goto yyerrlab;
  if (0)
    goto yylook; /* The label counts as used even if no goto uses it.  */
@if several_starts
  /* The start symbol's value is the caller's now.  */
  yylen = 3;
@if locations
#if YY_LOCATE_ALL
  YY_LOCATE_NOW (yylen);
  YY_REDUCE_PRINT ();
#endif
@end
  *yyoutcome = yyvsp[-1];
@end
  YYACCEPT;

@if glr
@include c/glr_split.c

@end
@include c/recovery.c

yyacceptlab:
  yyresult = 0;
  goto yyreturnlab;

yyabortlab:
  yyresult = 1;
  goto yyreturnlab;

yyexhaustedlab:
  yyerror (${error_arguments}YY_("memory exhausted"));
  yyresult = 2;

yyreturnlab:
@if glr
  if (YY_SPLIT)
    YY_ABANDON_SPLIT ("Cleanup: popping");
  yyglr_free (&yyglr);
  yyglr_free_cells (&yycells);
@end
  if (yychar != ${token.empty})
    YY_DESTROY ("Cleanup: discarding lookahead", YYTRANSLATE (yychar), &yylval, &yylloc);
  /* An action that ends the parse answers for its own symbols.  */
  YYPOPSTACK (yylen);
  YY_STACK_PRINT ();
  for (; yyssp != yyss; YYPOPSTACK (1))
    YY_DESTROY ("Cleanup: popping", YY_ACCESSING_SYMBOL (*yyssp), yyvsp, yylsp);
@if push
  yyps->yyphase = YYFINISHED;

yysuspend:
  yyps->yyssp = yyssp;
  yyps->yyvsp = yyvsp;
@if locations
  yyps->yylsp = yylsp;
@end
@else
  YY_RELEASE_STACKS ();
@end
@if several_starts
  *yyerror_count = yynerrs;
@end
  return yyresult;
}
