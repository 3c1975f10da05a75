@# The parsing function. Its locals have the names that users' code and macros know.
@if push
int
yypush_parse (yypstate *yyps${push_formals})
@elif several_starts
static int
yylr_parse_from (int yylr_first_token, yylr_value_t *yylr_outcome, int *yylr_error_count${parse.formals})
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
  int yyerrstatus = 0; /* The shifts to go until errors are reported again.  */
@end
  long yylr_next; /* A state, an action or a slot.  */
  int yylr_seen = 0; /* The last token that was translated,  */
  long yylr_kind = 0; /* and its kind.  */
  int yylen = 0; /* The length of the rule whose action is running.  */
  int yyresult;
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

@include c/uses.c

#if YYLR_CATCHES
  try {
#endif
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
  YYDPRINTF ((stderr, "Starting parse\n"));
  yychar = ${several_starts?yylr_first_token}${!several_starts?${token.empty}};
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

/* The state yylr_next is to go on top of the stack, which may be full then.  */
yypushed:
  YYLR_STORE ();
  YYDPRINTF ((stderr, "Entering state %d\n", YY_CAST (int, yylr_state_numbers[yylr_next])));
  YY_STACK_PRINT ();
  if (YYLR_UNLIKELY (yyss + yystacksize - 1 <= yyssp))
    {
@include c/grow.c
    }
  /* One test sends a shift this way when the stack is full, and while recovery counts shifts.  */
  yylr_limit = yyerrstatus ? yyss : yyss + yystacksize - 1;
@if glr
  if (YYGLR_SPLIT)
    goto yyresume;
@end
  goto yyentered;

yyentered:
  yylr_kind = yylr_seen = 0; /* So that the slow ways here need not preserve them.  */
  if (yylr_next < YYLR_SLOTS)
    goto yyreduce;

/* The state yylr_next, on top of the stack, needs a token.  */
yyfetch:
  if (YYLR_UNLIKELY (yychar != ${token.empty}))
    goto yydecide;

yyread:
@if push
  if (YYLR_WITH_CHANCE (0.95, yyps->yyphase == YYLR_WAITING))
    {
      YYDPRINTF ((stderr, "Return for a new token:\n"));
      yyresult = YYPUSH_MORE;
      goto yysuspend;
    }
  yyps->yyphase = YYLR_WAITING;

yyreceive:
  YYDPRINTF ((stderr, "Reading a token\n"));
  yychar = yypushed_char;
  if (!YYLR_UNLIKELY (!yypushed_val))
    yylval = *yypushed_val;
@if locations
  if (!YYLR_UNLIKELY (!yypushed_loc))
    yylloc = *yypushed_loc;
@end
@else
  YYDPRINTF ((stderr, "Reading a token\n"));
  yychar = yylex (${lex_arguments});
@end

yydecide:
  if (YYLR_UNLIKELY (YYLR_DENSE_TOKENS <= YY_CAST (unsigned, yychar) || yychar == ${token.error}))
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
          goto yyerrlab1;
@end
        }
      if (yychar < 0)
        yychar = ${token.end};
      yylr_kind = yylr_kind_of (yychar);
    }
  else
    yylr_kind = YY_CAST (long, YYLR_DENSE_KIND (YY_CAST (unsigned, yychar)));
  yylr_seen = yychar;
  yytoken = YY_CAST (yysymbol_kind_t, yylr_kind);
  if (yytoken == ${S}YYEOF)
    YYDPRINTF ((stderr, "Now at end of input.\n"));
  else
    YY_SYMBOL_PRINT ("Next token is", yytoken, &yylval, &yylloc);

  YYLR_LOOK_UP (yylr_kind, 0.3);

/* Take the action yylr_next.  */
yyact:
  if (${!has_grid && !lac?YYLR_UNLIKELY (}YYLR_CODES <= yylr_next${!has_grid && !lac?)})
    {
@if glr
      if (YYLR_UNLIKELY (YYLR_FIRST_SPLIT <= yylr_next))
        goto yysplit;
@end
      yylr_next -= YYLR_CODES;
@if lac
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
@end
      goto yyreduce;
    }

  YY_SYMBOL_PRINT ("Shifting", yytoken, &yylval, &yylloc);
  ++yyssp;
  YYLR_STORE ();
  *++yyvsp = yylval;
@if keeps_states
  YYLR_KEEP_STATES (yyss, yylr_copy);
@end
@if glr
  YYGLR_NOTE_START (yyssp - yyss, 1);
@end
@if locations
  *++yylsp = yylloc;
@end
  yychar = ${token.empty};
@if lac
  YY_LAC_DISCARD ("shift");
@end
  if (YYLR_TRACING || YYLR_UNLIKELY (yylr_limit <= yyssp))
    {
      if (yyerrstatus)
        --yyerrstatus;
      goto yypushed;
    }
  if (YYLR_SLOTS <= yylr_next)
    goto yyread;
  goto yyreduce;

/* A goto has entered the state yylr_next, which looks at a token.  Mostly that is the one that caused the
   reduction, and causes another.  A look-up of its own lets the processor learn so.  */
yylook:
  if (yychar != yylr_seen)
    goto yyfetch;
  yytoken = YY_CAST (yysymbol_kind_t, yylr_kind);
  YYLR_LOOK_UP (yylr_kind, 0.7);
@if has_grid && !lac && !glr
  if (yylr_next < YYLR_CODES)
    goto yyact;
  yylr_next -= YYLR_CODES;
@else
  goto yyact;
@end

/* Reduce by the rule of the slot yylr_next.  */
yyreduce:
@if locations
#if YYLR_LOCATE_ALL
  if (YYLR_UNLIKELY (yylr_next < YYLR_FIRST_REDUCING))
    goto yyspecial;
  yylen = YY_CAST (int, yylr_lengths[yylr_next]);
@if names_rule
  YYLR_NOTE_RULE (yylr_next);
@end
  YYLR_LOCATE_NOW (yylen);
#endif
@end
  YY_REDUCE_PRINT ();
  switch (yylr_next)
    {
${rule_cases}
    default:
      YYLR_UNREACHABLE ();
    }
  /* The upper bound always holds, but compilers cannot see that and would warn.  */
  if (YYLR_UNLIKELY (yylr_next < YYLR_FIRST_REDUCING || YYLR_SLOTS <= yylr_next))
    goto yyspecial;
  yylen = YY_CAST (int, yylr_lengths[yylr_next]);
@if locations
  YYLR_LOCATE (yylen);
@end
  yyval = YYLR_FIRST_VALUE (yylen);
  goto yyreduced;

/* The end of a reduction, for any rule.  The cases above mostly take a shorter way.  */
yyreduced:
@if glr
  if (yyglr.yyphase == YYGLR_ASKED)
    goto yyresume;
@end
@if lac
  if (yylr_checked != yychar)
    YY_LAC_DISCARD ("yychar change");
@end
  YY_SYMBOL_PRINT ("-> $$ =", YY_CAST (yysymbol_kind_t, yylr_left_sides[yylr_next]), &yyval, &yyloc);
@if glr
  if (yylen == 0)
    YYGLR_NOTE_START (yyssp + 1 - yyss, 0);
@end
@if keeps_states
  yylr_empties += yylen == 0;
@end
  YYLR_REPLACE (yylen);
  yylr_next = yylr_goto (YYLR_BELOW, yylr_next);
  goto yypushed;

${rule_gotos}

/* The slot yylr_next accepts, or has no rule.  */
yyspecial:
  yylen = 0;
  if (yylr_next < YYLR_FIRST_ACCEPTING)
    goto yyerrlab;
  YYLR_USE_LABEL (yylook);
@if several_starts
  /* The start symbol's value is the caller's now.  */
  yylen = 3;
@if locations
#if YYLR_LOCATE_ALL
  YYLR_LOCATE_NOW (yylen);
  YY_REDUCE_PRINT ();
#endif
@end
  *yylr_outcome = yyvsp[-1];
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
  if (YYGLR_SPLIT)
    YYGLR_ABANDON_SPLIT ("Cleanup: popping");
@end
  if (yychar != ${token.empty})
    YYLR_DESTROY ("Cleanup: discarding lookahead", YYTRANSLATE (yychar), &yylval, &yylloc);
  /* An action that ends the parse answers for its own symbols.  */
  YYPOPSTACK (yylen);
  YY_STACK_PRINT ();
  for (; yyssp != yyss; YYPOPSTACK (1))
    YYLR_DESTROY ("Cleanup: popping", YY_ACCESSING_SYMBOL (*yyssp), yyvsp, yylsp);
@if push
  yyps->yyphase = YYLR_FINISHED;

yysuspend:
  yyps->yyssp = yyssp;
  yyps->yyvsp = yyvsp;
@if locations
  yyps->yylsp = yylsp;
@end
@if bison_tables
  yyps->yystate = *yyssp;
@end
@end
#if YYLR_CATCHES
  } catch (...) {
    /* The parser frees its own memory.  As in Bison's parsers, no %destructor runs.  */
    if (yylr_block)
      YYFREE (yylr_block);
@if glr
    yyglr_free (&yyglr);
    yyglr_free_cells (&yyglr_cells);
@end
@if push
    yyps->yyphase = YYLR_FINISHED;
    yyps->yyssp = yyss;
@else
    YYLR_RELEASE_STACKS ();
@end
    throw;
  }
#endif
@if glr
  yyglr_free (&yyglr);
  yyglr_free_cells (&yyglr_cells);
@end
@if !push
  YYLR_RELEASE_STACKS ();
@end
@if several_starts
  *yylr_error_count = yynerrs;
@end
  return yyresult;
}
