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
#define YYBACKUP(Token, Value)                                            \
  do                                                                      \
    {                                                                     \
      if (yychar != ${token.empty}${glr? || YY_SPLIT})                                       \
        {                                                                 \
          yyerror (${error_arguments}YY_("syntax error: cannot back up")); \
          YYERROR;                                                        \
        }                                                                 \
      yychar = (Token);                                                   \
      yylval = (Value);                                                   \
      YYPOPSTACK (yylen);                                                 \
@if lac
      YY_LAC_DISCARD ("YYBACKUP");                                        \
@end
@if keeps_states
      YY_KEEP_STATES_SLOWLY (yyss, yyks);                                 \
@end
      yyn = *yyssp;                                                       \
      goto yyentered;                                                     \
    }                                                                     \
  while (0)

#define YYPOPSTACK(N) (yyssp -= (N), yyvsp -= (N)${locations?, yylsp -= (N)})

@if glr
#define YY_SPLIT YY_UNLIKELY (yyglr.yyphase != YYIDLE)
#define YY_SLOWLY (YY_TRACING || YY_SPLIT)
#define YY_FIRST_VALUE(Length) (Length ? yyvsp[1 - Length] : yyval_default)
@else
#define YY_SLOWLY YY_TRACING
#define YY_FIRST_VALUE(Length) yyvsp[1 - Length]
@end

/* For the rules' cases, where each length is a constant.  $$ starts as $1.  */
#define YY_BEGIN(Slot, Length) \
  YY_FORGET_MEMORY (); ${locations?YY_LOCATE (Length); }yyn = Slot; yylen = Length; yyval = YY_FIRST_VALUE (Length)
#define YY_REPLACE(Length) (YYPOPSTACK (Length - 1), *yyvsp = yyval${locations?, *yylsp = yyloc})
#define YY_END(Length, Goto)                                              \
  if (YY_SLOWLY || (Length == 0 && YY_UNLIKELY (yylimit <= yyssp + 1)))   \
    goto yyreduced;                                                       \
@if glr
  if (Length == 0)                                                        \
    YY_NOTE_START (yyssp + 1 - yyss, 0);                                  \
@end
@if keeps_states
  yyempties += Length == 0;                                               \
@end
  YY_REPLACE (Length);                                                    \
  goto Goto
#define YY_CHAIN(Goto)                                                    \
  if (YY_SLOWLY)                                                          \
    break;                                                                \
@if locations
  if (YY_LOCATE_ALL)                                                      \
    *yylsp = yyloc;                                                       \
@end
  goto Goto

/* For the nonterminals' gotos.  */
#define YY_BELOW YY_CAST (long, yyssp[-1])
#define YY_JUMP(Rule) ${locations?do { if (YY_LOCATE_ALL) goto yyreduce; goto Rule; } while (0)}${!locations?goto Rule}
#define YY_ENTER(State) (yyn = YY_CAST (long, State), *yyssp = YY_CAST (yy_state_t, yyn))
