/* Each state has a code, which is also the action "enter that state".  Codes below YYNSLOTS are
   slots: states that reduce by one rule without looking at a token.  The action YYNCODES + S
   reduces by the rule of slot S.  Slots below YYFIRST_ACCEPTING have no rule and mean "error".  */
#define YYFIRST_ACCEPTING ${first_accepting_slot}
#define YYFIRST_REDUCING ${first_reducing_slot}
#define YYNSLOTS ${slot_count}
#define YYNCODES ${code_count}
#define YYSTART ${start_code}

@if raw_tokens
#define YYNDENSE ${terminal_count}
#define YY_DENSE_KIND(Code) (Code)
@else
/* The kind of the token that has each code.  */
#define YYNDENSE ${translation.size}
#define YY_DENSE_KIND(Code) yytranslate[Code]
static const ${translation.type} yytranslate[] =
{
${translation}
};
@end

/* For each state that looks at a token: where its row lies, and the slot that is its default.  */
@if patterns
/* Third comes where the pattern lies that the row lists its differences from.  */
@end
#define YY_ROW(State, Field) yyrows[${row_width} * ((State) - YYNSLOTS) + Field]
@if !has_grid
/* The rows follow, as pairs of a token kind and an action.  They overlap, so the kind tells whose
   a pair is.  All this is one array so that it takes one register.  */
#define YY_PAIR(Index, Field) YY_CAST (long, yyrows[2 * (Index) + ${first_pair} + Field])
@end
static const ${rows_and_pairs.type} yyrows[] =
{
${rows_and_pairs}
};

@if has_grid
/* The action for each such state and token kind.  */
static const ${grid.type} yygrid[] =
{
${grid}
};

@end
/* For each nonterminal: the one state that it leads to, or else where its column of yygotos lies.  */
static const ${columns.type} yycolumns[] =
{
${columns}
};

static const ${gotos.type} yygotos[] =
{
${gotos}
};

/* The left side and the length of each slot's rule.  */
static const ${slot_symbols.type} yyr1[] =
{
${slot_symbols}
};

static const ${slot_lengths.type} yyr2[] =
{
${slot_lengths}
};

/* The symbol that leads into each state.  */
YY_ATTRIBUTE_UNUSED static const ${state_symbols.type} yystos[] =
{
${state_symbols}
};

#if ${PREFIX}DEBUG
/* The trace speaks of states and rules by their numbers in the report.  */
YY_ATTRIBUTE_UNUSED static const ${state_numbers.type} yystate_numbers[] =
{
${state_numbers}
};

static const ${slot_rules.type} yyrule_numbers[] =
{
${slot_rules}
};

static const ${slot_lines.type} yyrline[] =
{
${slot_lines}
};
#endif

@if glr
@include glr/tables.c

@end
static YY_INLINE int
yy_kind_of (int yycode)
{
  if (0 <= yycode && yycode < YYNDENSE)
    return YY_DENSE_KIND (yycode);
@if sparse_cases
  switch (yycode) {${sparse_cases} default: break; }
@end
  return 2;
}

@if !has_grid
/* Whether a state that is no slot lists no action on a token kind.  If it lists one, At is where.  */
#define YY_LACKS(State, Kind, At)                                         \
@if patterns
  (At = YY_CAST (long, YY_ROW (State, 0)) + Kind, YY_PAIR (At, 0) != Kind \
   && (At = YY_CAST (long, YY_ROW (State, 2)) + Kind, YY_PAIR (At, 0) != Kind))
@else
  (At = YY_CAST (long, YY_ROW (State, 0)) + Kind, YY_PAIR (At, 0) != Kind)
@end

@end
/* The action on a token kind in a state that is no slot.  */
static YY_INLINE long
yy_action (long yystate, long yykind)
{
@if has_grid
  return YY_CAST (long, yygrid[${grid_width} * (yystate - YYNSLOTS) + yykind]);
@else
  long yyat;
  return YY_LACKS (yystate, yykind, yyat) ? YYNCODES + YY_CAST (long, YY_ROW (yystate, 1)) : YY_PAIR (yyat, 1);
@end
}

/* For the parsing function: replaces the state yyn by its action, or goes off to reduce by default,
   which has the given chance.  */
@if has_grid || lac
#define YY_LOOK_UP(Kind, Chance) (yyn = yy_action (yyn, Kind))
@else
#define YY_LOOK_UP(Kind, Chance)                                          \
  do                                                                      \
    {                                                                     \
      long yyat;                                                          \
      if (YY_WITH_CHANCE (Chance, YY_LACKS (yyn, Kind, yyat)))            \
        {                                                                 \
          yyn = YY_CAST (long, YY_ROW (yyn, 1));                          \
          goto yyreduce;                                                  \
        }                                                                 \
      yyn = YY_PAIR (yyat, 1);                                            \
    }                                                                     \
  while (0)
@end

/* The action in any state.  */
static YY_INLINE int
yy_any_action (int yystate, int yykind)
{
  return yystate < YYNSLOTS ? YYNCODES + yystate : YY_CAST (int, yy_action (yystate, yykind));
}

/* The state that the token error is shifted into, or else a number from YYNCODES on.  */
static YY_INLINE int
yy_error_shift (int yystate)
{
  int yyaction = yy_any_action (yystate, 1);
@if glr
  if (YYFIRST_SPLIT <= yyaction)
    return YY_CAST (int, yysplit_actions[yysplit_starts[yyaction - YYFIRST_SPLIT]]);
@end
  return yyaction;
}

#define YY_IS_ERROR(Action) (YYNCODES <= (Action) && (Action) < YYNCODES + YYFIRST_ACCEPTING)

/* Whether a state names a token kind, as opposed to reducing or failing on it by default.  */
static YY_INLINE int
yy_expects (int yystate, int yykind)
{
  int yyaction = yy_any_action (yystate, yykind);
  return !YY_IS_ERROR (yyaction) && YYNSLOTS <= yystate
         && yyaction != YYNCODES + YY_CAST (int, YY_ROW (yystate, 1));
}

/* Where a state leads on the left side of a slot's rule.  */
static YY_INLINE int
yy_goto (long yystate, long yyslot)
{
  int yywhere = YY_CAST (int, yycolumns[yyr1[yyslot] - ${terminal_count}]);
  return yywhere < YYNCODES ? yywhere : YY_CAST (int, yygotos[yywhere + yystate - 2 * YYNCODES]);
}
