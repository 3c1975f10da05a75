@# The macros of the parsing function.
#if ${PREFIX}DEBUG
# define YY_TRACING YY_UNLIKELY (yydebug_)
# define YYCDEBUG if (!YY_TRACING) {} else *yycdebug_
# define YY_SYMBOL_PRINT(Title, Kind, Symbol)                             \
  do                                                                      \
    if (YY_TRACING)                                                       \
      {                                                                   \
        *yycdebug_ << Title << ' ';                                       \
        yy_print_ (*yycdebug_, Kind, Symbol);                             \
        *yycdebug_ << '\n';                                               \
      }                                                                   \
  while (0)
# define YY_STACK_PRINT()                                                 \
  do                                                                      \
    if (YY_TRACING)                                                       \
      {                                                                   \
        *yycdebug_ << "Stack now";                                        \
        for (const yy_state_t* yyp = yystack.yystates; yyp <= yyssp; ++yyp) \
          *yycdebug_ << ' ' << +yystate_numbers[*yyp];                    \
        *yycdebug_ << '\n';                                               \
      }                                                                   \
  while (0)
# define YY_DEBUG_ONLY(Statement) Statement
#else
# define YY_TRACING false
# define YYCDEBUG if (true) {} else std::cerr
# define YY_SYMBOL_PRINT(Title, Kind, Symbol) static_cast<void> (0)
# define YY_STACK_PRINT() static_cast<void> (0)
# define YY_DEBUG_ONLY(Statement) static_cast<void> (0)
#endif

@if locations
#ifndef YYRHSLOC
# define YYRHSLOC(Rhs, K) ((Rhs)[K].location)
#endif

// The usual YYLLOC_DEFAULT goes into each rule's case, where most of it folds away.  The user's may
// be large or have effects, and is written once for all rules.
#ifdef YYLLOC_DEFAULT
# define YY_LOCATE_ALL 1
# define YY_LOCATE(Length) static_cast<void> (0)
#else
# define YY_LOCATE_ALL 0
# define YY_LOCATE(Length) YY_LOCATE_NOW (Length)
# define YYLLOC_DEFAULT(Current, Rhs, N)                                  \
  do                                                                      \
    {                                                                     \
      (Current).begin = (N) ? YYRHSLOC (Rhs, 1).begin : YYRHSLOC (Rhs, 0).end; \
      (Current).end = YYRHSLOC (Rhs, N).end;                              \
    }                                                                     \
  while (0)
#endif
#define YY_LOCATE_NOW(Length)                                             \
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
#define YY_SPLIT YY_UNLIKELY (yyglr.yyphase != YYIDLE)
#define YY_SLOWLY (YY_TRACING || YY_SPLIT)
@else
#define YY_SLOWLY YY_TRACING
@end
@if lac
#define YY_LAC_DISCARD(Event)                                             \
  do                                                                      \
    if (yychecked)                                                        \
      {                                                                   \
        YYCDEBUG << "LAC: initial context discarded due to " Event "\n";  \
        yychecked = false;                                                \
      }                                                                   \
  while (0)
@end

// For the rules' cases, where each length is a constant.
@if values.variant
#define YY_BEGIN(Slot, Length) YY_FORGET_MEMORY (); ${locations?YY_LOCATE (Length); }yyn = Slot; yylen = Length
@else
#define YY_FIRST_VALUE(Length) yylhs.value = yyvsp[Length ? 1 - Length : 0].value
#define YY_BEGIN(Slot, Length) YY_FORGET_MEMORY (); ${locations?YY_LOCATE (Length); }yyn = Slot; yylen = Length; YY_FIRST_VALUE (Length)
@end
#define YY_SETTLE(Length)                                                 \
  if (YY_SLOWLY || (Length == 0 && YY_UNLIKELY (yylimit <= yyssp + 1)))   \
    goto yyreduced
#define YY_END(Length, Goto)                                              \
@if !values.variant
  YY_SETTLE (Length);                                                     \
  yyvsp[1 - Length].value = YY_MOVE (yylhs.value);                        \
@end
@if glr
  if (Length == 0)                                                        \
    YY_NOTE_START (yyssp + 1 - yystack.yystates, 0);                      \
@end
@if keeps_states
  yyempties += Length == 0;                                               \
@end
  yyssp -= Length - 1;                                                    \
  yyvsp -= Length - 1;                                                    \
@if locations
  yyvsp->location = yylhs.location;                                       \
@end
  goto Goto
#define YY_CHAIN(Goto)                                                    \
  if (YY_SLOWLY)                                                          \
    goto yychained;                                                       \
@if locations
  if (YY_LOCATE_ALL)                                                      \
    yyvsp->location = yylhs.location;                                     \
@end
  goto Goto

// For the nonterminals' gotos.
#define YY_BELOW static_cast<long> (yyssp[-1])
#define YY_JUMP(Rule) ${locations?do { if (YY_LOCATE_ALL) goto yyreduce; goto Rule; } while (0)}${!locations?goto Rule}
#define YY_ENTER(State) (yyn = static_cast<long> (State), *yyssp = static_cast<yy_state_t> (yyn))
