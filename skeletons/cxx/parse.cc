@# The parsing function. c_family/README.md draws its labels.
int ${class}::parse (${scanner?input& yytext_given})
{
@include cxx/locals.cc

#if YY_EXCEPTIONS
  try
#endif
  {
@if scanner
  yysc_rewind (yyin = &yytext_given);
  const char* yylr_cursor = yyin->yyfirst;
  @if locations
  yyla.location.begin = yyla.location.end = yyin->yylocated;
  @end
@end
  YYCDEBUG << "Starting parse\n";
@if initial_action
${initial_action}
@end
@if locations
  yyvsp->location = yyla.location;
@end

// The state yylr_next is to go on top of the stack, which may be full then.
yypushed:
  *yyssp = static_cast<yy_state_t> (yylr_next);
  yylen = 0;
  YYLR_DEBUG_ONLY (YYCDEBUG << "Entering state " << +yylr_state_numbers[yylr_next] << '\n');
  YY_STACK_PRINT ();
  if (YYLR_UNLIKELY (yylr_stack.yystates + yylr_stack.yyroom - 1 <= yyssp))
    {
      const std::ptrdiff_t yyheight = yyssp - yylr_stack.yystates;
      yylr_stack.yygrow ();
      yyssp = yylr_stack.yystates + yyheight;
      yyvsp = yylr_stack.yysymbols + yyheight;
    }
  // One test sends a shift this way when the stack is full, and while recovery counts shifts.
  yylr_limit = yyerrstatus_ ? yylr_stack.yystates : yylr_stack.yystates + yylr_stack.yyroom - 1;

#if YY_EXCEPTIONS
  try
#endif
  {
@if glr
  if (YYGLR_SPLIT)
    goto yyresume;
@end
  if (yylr_next < YYLR_SLOTS)
    goto yyreduce;
  goto yylook;

// The state yylr_next, on top of the stack, looks at a token.
yylook:
@if old_glr
  // An action may have changed yychar.
  yyla.kind_ = yychar == ${token.empty} ? symbol_kind::${S}YYEMPTY : yytranslate_ (yychar);
@end
@if repair
  if (YYLR_UNLIKELY (yylr_thrown))
    {
      yylr_thrown = false;
      goto yyqueue;
    }
@end
  if (!yyla.empty ())
    goto yydecide;

yyread:
@if repair
  if (YYLR_UNLIKELY (yylr_mender.yybusy))
    goto yymend;

yyread_ahead:
@end
@if scanner.asks
  yyin->yystack = ${repair?yylr_mender.yybusy ? YY_NULLPTR : }yyssp;${glr? yyin->yysplit = YY_NULLPTR;}
@end
@include cxx/scan.cc
@if repair
  if (YYLR_UNLIKELY (yylr_mender.yybusy || yyla.kind () <= 1
                     || !yylr_leads_to_shift (yyssp, yyla.kind (), static_cast<int> (yylr_action (yylr_next, yyla.kind ())))))
    goto yyqueue;
  YYLR_PASS (&yylr_mender, yyla.kind ());
@end

yydecide:
  YY_SYMBOL_PRINT ("Next token is", yyla.kind (), yyla);
  if (YYLR_UNLIKELY (yyla.kind () == symbol_kind::${S}YYerror))
    {
      // The scanner has reported an error itself.
@if glr
      goto yyreported;
@else
      yyla.kind_ = symbol_kind::${S}YYUNDEF;
      yylen = 0;
      goto yyscanner_failed;
@end
    }
  YYLR_LOOK_UP (static_cast<long> (yyla.kind ()), 0.5);
  if (YYLR_CODES <= yylr_next)
    {
@if glr
      if (YYLR_UNLIKELY (YYLR_FIRST_SPLIT <= yylr_next))
        goto yysplit;
@end
      yylr_next -= YYLR_CODES;
@if lac
      if (!yylr_checked)
        {
          YYLR_DEBUG_ONLY (YYCDEBUG << "LAC: initial context established for " << yyla.name () << '\n');
          yylr_checked = true;
          if (!yylr_lac (yyssp, yyla.kind ()))
            goto yyerrlab;
        }
@end
      goto yyreduce;
    }

  YY_SYMBOL_PRINT ("Shifting", yyla.kind (), yyla);
  yyvsp[1].move (yyla);
  ++yyvsp;
  *++yyssp = static_cast<yy_state_t> (yylr_next);
@include c_family/note_shift.c
@if old_glr
  yychar = ${token.empty};
@end
@include c_family/after_shift.c

@include c_family/dispatch.c
@include cxx/default_value.cc
  YYLR_USE_LABEL (yychained);
  goto yyreduced;

// $$ is $1, in a rule of one symbol.
yychained:
  yylen = 1;
@if locations
  YYLR_LOCATE (1);
  yyvsp->location = yylhs.location;
@end
  yylhs.move (*yyvsp);

// The end of a reduction, for any rule.  The cases above mostly take a shorter way.
yyreduced:
@if glr
  if (yyglr.yyphase == YYGLR_ASKED)
    goto yyresume;
@end
  YY_SYMBOL_PRINT ("-> $$ =", yylr_left_sides[yylr_next], yylhs);
@include c_family/note_reduction.c
  YYPOPSTACK (yylen);
  yylen = 0;
  yyvsp[1].move (yylhs);
  ++yyvsp;
  yylr_next = yylr_goto (*yyssp++, yylr_next);
  goto yypushed;

${rule_gotos}

@include c_family/special.c
  YYACCEPT;
@if repair

  @include cxx/mend.cc
@end
@if glr

  @include cxx/glr_split.cc
@end
  }
#if YY_EXCEPTIONS
@include cxx/caught.cc
#endif

@include cxx/recovery.cc

@include cxx/finish.cc
  }
#if YY_EXCEPTIONS
@include cxx/unwind.cc
#endif
}
