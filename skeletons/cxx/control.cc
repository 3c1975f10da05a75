@# The macros of the parsing function.
#if ${PREFIX}DEBUG
# define YYLR_TRACING YYLR_UNLIKELY (yydebug_)
# define YYCDEBUG if (!YYLR_TRACING) {} else *yycdebug_
# define YY_SYMBOL_PRINT(Title, Kind, Symbol)                             \
  do                                                                      \
    if (YYLR_TRACING)                                                     \
      {                                                                   \
        *yycdebug_ << Title << ' ';                                       \
        yy_print_ (*yycdebug_, Kind, Symbol);                             \
        *yycdebug_ << '\n';                                               \
      }                                                                   \
  while (0)
# define YY_STACK_PRINT()                                                      \
  do                                                                           \
    if (YYLR_TRACING)                                                          \
      {                                                                        \
        *yycdebug_ << "Stack now";                                             \
        for (const yy_state_t* yyp = yylr_stack.yystates; yyp <= yyssp; ++yyp) \
          *yycdebug_ << ' ' << +yylr_state_numbers[*yyp];                      \
        *yycdebug_ << '\n';                                                    \
      }                                                                        \
  while (0)
# define YYLR_DEBUG_ONLY(Statement) Statement
#else
# define YYLR_TRACING false
# define YYCDEBUG if (true) {} else std::cerr
# define YY_SYMBOL_PRINT(Title, Kind, Symbol) static_cast<void> (0)
# define YY_STACK_PRINT() static_cast<void> (0)
# define YYLR_DEBUG_ONLY(Statement) static_cast<void> (0)
#endif

@if locations
#ifndef YYRHSLOC
# define YYRHSLOC(Rhs, K) ((Rhs)[K].location)
#endif

// The usual YYLLOC_DEFAULT goes into each rule's case, where most of it folds away.  The user's may
// be large or have effects, and is written once for all rules.
#ifdef YYLLOC_DEFAULT
# define YYLR_LOCATE_ALL 1
# define YYLR_LOCATE(Length) static_cast<void> (0)
#else
# define YYLR_LOCATE_ALL 0
# define YYLR_LOCATE(Length) YYLR_LOCATE_NOW (Length)
# define YYLLOC_DEFAULT(Current, Rhs, N)                                       \
  do                                                                           \
    {                                                                          \
      (Current).begin = (N) ? YYRHSLOC (Rhs, 1).begin : YYRHSLOC (Rhs, 0).end; \
      (Current).end = YYRHSLOC (Rhs, N).end;                                   \
    }                                                                          \
  while (0)
#endif
#define YYLR_LOCATE_NOW(Length)                                           \
  do                                                                      \
    {                                                                     \
      YYLLOC_DEFAULT (yylhs.location, (yyvsp - Length), Length);          \
      yyerror_range[1].location = yylhs.location;                         \
    }                                                                     \
  while (0)

@end
@include common/hints.h

// For actions.
#define yyerrok (yyerrstatus_ = 0)
#define yyclearin (yyla.clear ()${old_glr?, yychar = ${token.empty}})
#define YYACCEPT goto yyacceptlab
#define YYABORT goto yyabortlab
#define YYERROR goto yyerrorlab
#define YYRECOVERING() (!!yyerrstatus_)
@if glr
#define YYNOMEM goto yyexhaustedlab
@end

@if values.variant
#define YYPOPSTACK(N) for (int yyleft = (N); 0 < yyleft; --yyleft, --yyssp) (yyvsp--)->clear ()
@else
#define YYPOPSTACK(N) (yyssp -= (N), yyvsp -= (N))
@end
@if glr
#define YYGLR_SPLIT YYLR_UNLIKELY (yyglr.yyphase != YYGLR_IDLE)
#define YYLR_SLOWLY (YYLR_TRACING || YYGLR_SPLIT)
@else
#define YYLR_SLOWLY YYLR_TRACING
@end
@if lac
#define YY_LAC_DISCARD(Event)                                             \
  do                                                                      \
    if (yylr_checked)                                                     \
      {                                                                   \
        YYCDEBUG << "LAC: initial context discarded due to " Event "\n";  \
        yylr_checked = false;                                             \
      }                                                                   \
  while (0)
@end

@if names_rule
// As in Bison's parsers, yyn is one more than the number of the rule that is being reduced.
#define YYLR_NOTE_RULE(Slot) (yyn = 1 + static_cast<int> (yylr_rule_numbers[Slot]))

@end
// For the rules' cases, where each length is a constant.
@if values.variant
#define YYLR_BEGIN(Slot, Length) YYLR_FORGET_MEMORY (); ${names_rule?YYLR_NOTE_RULE (Slot); }${locations?YYLR_LOCATE (Length); }yylr_next = Slot; yylen = Length
@else
#define YYLR_FIRST_VALUE(Length) yylhs.value = yyvsp[Length ? 1 - Length : 0].value
#define YYLR_BEGIN(Slot, Length) YYLR_FORGET_MEMORY (); ${names_rule?YYLR_NOTE_RULE (Slot); }${locations?YYLR_LOCATE (Length); }yylr_next = Slot; yylen = Length; YYLR_FIRST_VALUE (Length)
@end
#define YYLR_SETTLE(Length)                                                    \
  if (YYLR_SLOWLY || (Length == 0 && YYLR_UNLIKELY (yylr_limit <= yyssp + 1))) \
    goto yyreduced
#define YYLR_END(Length, Goto)                                            \
@if !values.variant
  YYLR_SETTLE (Length);                                                   \
  yyvsp[1 - Length].value = YY_MOVE (yylhs.value);                        \
@end
@if glr
  if (Length == 0)                                                        \
    YYGLR_NOTE_START (yyssp + 1 - yylr_stack.yystates, 0);                \
@end
@if keeps_states
  yylr_empties += Length == 0;                                            \
@end
  yyssp -= Length - 1;                                                    \
  yyvsp -= Length - 1;                                                    \
@if locations
  yyvsp->location = yylhs.location;                                       \
@end
  goto Goto
#define YYLR_CHAIN(Goto)                                                  \
  if (YYLR_SLOWLY)                                                        \
    goto yychained;                                                       \
@if locations
  if (YYLR_LOCATE_ALL)                                                    \
    yyvsp->location = yylhs.location;                                     \
@end
  goto Goto

// For the nonterminals' gotos.
#define YYLR_BELOW static_cast<long> (yyssp[-1])
#define YYLR_JUMP(Rule) ${locations?do { if (YYLR_LOCATE_ALL) goto yyreduce; goto Rule; } while (0)}${!locations?goto Rule}
#define YYLR_ENTER(State) (yylr_next = static_cast<long> (State), *yyssp = static_cast<yy_state_t> (yylr_next))
