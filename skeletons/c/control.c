@# The macros of the parsing function.
@include common/hints.h

/* For actions.  */
#define yyerrok (yyerrstatus = 0)
#define yyclearin (yychar = ${token.empty})
#define YYACCEPT goto yyacceptlab
#define YYABORT goto yyabortlab
#define YYERROR goto yyerrorlab
#define YYNOMEM goto yyexhaustedlab
#define YYRECOVERING() (!!yyerrstatus)
#define YYBACKUP(Token, Value)                                             \
  do                                                                       \
    {                                                                      \
      if (yychar != ${token.empty}${glr? || YYGLR_SPLIT})                  \
        {                                                                  \
          yyerror (${error_arguments}YY_("syntax error: cannot back up")); \
          YYERROR;                                                         \
        }                                                                  \
      yychar = (Token);                                                    \
      yylval = (Value);                                                    \
      YYPOPSTACK (yylen);                                                  \
@if lac
      YY_LAC_DISCARD ("YYBACKUP");                                         \
@end
@if keeps_states
      YYLR_KEEP_STATES_SLOWLY (yyss, yylr_copy);                           \
@end
      YYLR_RESUME ();                                                      \
      goto yyentered;                                                      \
    }                                                                      \
  while (0)

/* YYLR_STORE puts the state yylr_next on top of the stack, and YYLR_RESUME takes it from there.  */
@if bison_tables
#define YYLR_STORE() (yystate = *yyssp = YYLR_ENTRY (yylr_next))
#define YYLR_RESUME() (yylr_next = YYLR_CODE (yystate = *yyssp))
@else
#define YYLR_STORE() (*yyssp = YYLR_ENTRY (yylr_next))
#define YYLR_RESUME() (yylr_next = *yyssp)
@end

#define YYPOPSTACK(N) (yyssp -= (N), yyvsp -= (N)${locations?, yylsp -= (N)})

@if glr
#define YYGLR_SPLIT YYLR_UNLIKELY (yyglr.yyphase != YYGLR_IDLE)
#define YYLR_SLOWLY (YYLR_TRACING || YYGLR_SPLIT)
#define YYLR_FIRST_VALUE(Length) (Length ? yyvsp[1 - Length] : yyval_default)
@else
#define YYLR_SLOWLY YYLR_TRACING
#define YYLR_FIRST_VALUE(Length) yyvsp[1 - Length]
@end

@if names_rule
/* As in Bison's parsers, yyn is one more than the number of the rule that is being reduced.  */
#define YYLR_NOTE_RULE(Slot) (yyn = 1 + YY_CAST (int, yylr_rule_numbers[Slot]))

@end
/* For the rules' cases, where each length is a constant.  $$ starts as $1.  */
#define YYLR_BEGIN(Slot, Length) \
  YYLR_FORGET_MEMORY (); ${names_rule?YYLR_NOTE_RULE (Slot); }${locations?YYLR_LOCATE (Length); }yylr_next = Slot; yylen = Length; yyval = YYLR_FIRST_VALUE (Length)
#define YYLR_REPLACE(Length) (YYPOPSTACK (Length - 1), *yyvsp = yyval${locations?, *yylsp = yyloc})
#define YYLR_END(Length, Goto)                                                 \
  if (YYLR_SLOWLY || (Length == 0 && YYLR_UNLIKELY (yylr_limit <= yyssp + 1))) \
    goto yyreduced;                                                            \
@if glr
  if (Length == 0)                                                             \
    YYGLR_NOTE_START (yyssp + 1 - yyss, 0);                                    \
@end
@if keeps_states
  yylr_empties += Length == 0;                                                 \
@end
  YYLR_REPLACE (Length);                                                       \
  goto Goto
#define YYLR_CHAIN(Goto)                                                  \
  if (YYLR_SLOWLY)                                                        \
    break;                                                                \
@if locations
  if (YYLR_LOCATE_ALL)                                                    \
    *yylsp = yyloc;                                                       \
@end
  goto Goto

/* For the nonterminals' gotos.  */
#define YYLR_BELOW YY_CAST (long, YYLR_CODE (yyssp[-1]))
#define YYLR_JUMP(Rule) ${locations?do { if (YYLR_LOCATE_ALL) goto yyreduce; goto Rule; } while (0)}${!locations?goto Rule}
#define YYLR_ENTER(State) yylr_next = State; YYLR_STORE ()
