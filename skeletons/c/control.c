@# The macros of the parsing function.
@include c_family/control.h

/* For actions.  */
#define yyclearin (yychar = ${token.empty})
#define YYNOMEM goto yyexhaustedlab
#define YYBACKUP(Token, Value)                                             \
  do                                                                       \
    {                                                                      \
      if (yychar != ${token.empty}${glr? || YYGLR_SPLIT})                  \
        {                                                                  \
          ${report_error}YY_("syntax error: cannot back up")); \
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

#define YYLR_FIRST_VALUE(Length) ${glr?(Length ? yyvsp[1 - Length] : yyval_default)$:yyvsp[1 - Length]}

/* For the rules' cases, where each length is a constant.  $$ starts as $1.  */
#define YYLR_BEGIN(Slot, Length) \
  YYLR_FORGET_MEMORY (); ${names_rule?YYLR_NOTE_RULE (Slot); }${locations?YYLR_LOCATE (Length); }yylr_next = Slot; yylen = Length; yyval = YYLR_FIRST_VALUE (Length)
#define YYLR_REPLACE(Length) (YYPOPSTACK (Length - 1), *yyvsp = yyval${locations?, *yylsp = yyloc})
#define YYLR_END(Length, Goto)                                            \
  YYLR_SETTLE (Length);                                                   \
@if glr
  if (Length == 0)                                                        \
    YYGLR_NOTE_START (yyssp + 1 - yyss, 0);                               \
@end
@if keeps_states
  yylr_empties += Length == 0;                                            \
@end
  YYLR_REPLACE (Length);                                                  \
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
#define YYLR_ENTER(State) yylr_next = State; YYLR_STORE ()
@if !lac
/* What yylook and yyreduce would do in the likeliest case, with no indirect jump.  */
#define YYLR_GUESS(State, Slot, Rule)                                     \
  do                                                                      \
    if (yylr_next == State && yychar == yylr_seen                         \
        && yylr_action (State, yylr_kind) == YYLR_CODES + Slot)           \
      {                                                                   \
        yytoken = YY_CAST (yysymbol_kind_t, yylr_kind);                   \
        yylr_next = Slot;                                                 \
        YYLR_JUMP (Rule);                                                 \
      }                                                                   \
  while (0)
@end
