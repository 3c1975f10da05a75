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
# define YY_REDUCE_PRINT()                                                            \
  do                                                                                  \
    if (YYLR_TRACING && YYLR_FIRST_REDUCING <= yylr_next)                             \
      {                                                                               \
        *yycdebug_ << "Reducing stack by rule " << +yylr_rule_numbers[yylr_next]      \
                   << " (line " << +yylr_lines[yylr_next] << "):\n";                  \
        yylen = static_cast<int> (yylr_lengths[yylr_next]);                           \
        for (int yyi = 1; yyi <= yylen${glr? && yyglr.yyphase != YYGLR_ASKED}; ++yyi) \
          YY_SYMBOL_PRINT ("   $" << yyi << " =", yylr_symbols[yyssp[yyi - yylen]], yyvsp[yyi - yylen]); \
      }                                                                               \
  while (0)
# define YYLR_DEBUG_ONLY(Statement) Statement
#else
# define YYLR_TRACING false
# define YYCDEBUG if (true) {} else std::cerr
# define YY_SYMBOL_PRINT(Title, Kind, Symbol) static_cast<void> (0)
# define YY_STACK_PRINT() static_cast<void> (0)
# define YY_REDUCE_PRINT() static_cast<void> (0)
# define YYLR_DEBUG_ONLY(Statement) static_cast<void> (0)
#endif

@if locations
#ifndef YYRHSLOC
# define YYRHSLOC(Rhs, K) ((Rhs)[K].location)
#endif

  @include c_family/locate.h
#ifndef YYLLOC_DEFAULT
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
@include c_family/control.h

// For actions.
#define yyclearin (yyla.clear ()${old_glr?, yychar = ${token.empty}})
@if glr
#define YYNOMEM goto yyexhaustedlab
@end

@if values.variant
#define YYPOPSTACK(N) for (int yyleft = (N); 0 < yyleft; --yyleft, --yyssp) (yyvsp--)->clear ()
@else
#define YYPOPSTACK(N) (yyssp -= (N), yyvsp -= (N))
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

// For the rules' cases, where each length is a constant.
@if values.variant
#define YYLR_BEGIN(Slot, Length) YYLR_FORGET_MEMORY (); ${names_rule?YYLR_NOTE_RULE (Slot); }${locations?YYLR_LOCATE (Length); }yylr_next = Slot; yylen = Length
@else
#define YYLR_FIRST_VALUE(Length) yylhs.value = yyvsp[Length ? 1 - Length : 0].value
#define YYLR_BEGIN(Slot, Length) YYLR_FORGET_MEMORY (); ${names_rule?YYLR_NOTE_RULE (Slot); }${locations?YYLR_LOCATE (Length); }yylr_next = Slot; yylen = Length; YYLR_FIRST_VALUE (Length)
@end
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
#define YYLR_ENTER(State) (yylr_next = static_cast<long> (State), *yyssp = static_cast<yy_state_t> (yylr_next))
