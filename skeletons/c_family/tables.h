/* Each state has a code, which is also the action "enter that state".  Codes below YYLR_SLOTS are
   slots: states that reduce by one rule without looking at a token.  The action YYLR_CODES + S
   reduces by the rule of slot S.  Slots below YYLR_FIRST_ACCEPTING have no rule and mean "error".  */
#define YYLR_FIRST_ACCEPTING ${first_accepting_slot}
#define YYLR_FIRST_REDUCING ${first_reducing_slot}
#define YYLR_SLOTS ${slot_count}
#define YYLR_CODES ${code_count}
#define YYLR_START ${start_code}

@if raw_tokens
#define YYLR_DENSE_TOKENS ${terminal_count}
#define YYLR_DENSE_KIND(Code) (Code)
@else
/* The kind of the token that has each code.  */
#define YYLR_DENSE_TOKENS ${translation.size}
#define YYLR_DENSE_KIND(Code) yytranslate[Code]
static const ${translation.type} yytranslate[] =
{
${translation}
};
@end

@set lists_expected ${!errors.simple && !lac && !exact?1}
@if !has_grid || lists_expected
/* For each state that looks at a token: where its row lies, and the slot that is its default.  */
  @if patterns
/* Third comes where the pattern lies that the row lists its differences from.  */
  @end
#define YYLR_ROW(State, Field) yylr_rows[${row_width} * ((State) - YYLR_SLOTS) + Field]
  @if !has_grid
/* The rows follow, as pairs of a token kind and an action.  They overlap, so the kind tells whose
   a pair is.  All this is one array so that it takes one register.  */
#define YYLR_PAIR(Index, Field) YY_CAST (long, yylr_rows[2 * (Index) + ${first_pair} + Field])
  @end
static const ${rows_and_pairs.type} yylr_rows[] =
{
${rows_and_pairs}
};

@end
@if has_grid
/* The action for each state that looks at a token, and each token kind.  */
static const ${grid.type} yylr_grid[] =
{
${grid}
};

@end
/* For each nonterminal: the one state that it leads to, or else where its column of yylr_gotos lies.  */
static const ${columns.type} yylr_columns[] =
{
${columns}
};

static const ${gotos.type} yylr_gotos[] =
{
${gotos}
};

/* The left side and the length of each slot's rule.  */
static const ${slot_symbols.type} yylr_left_sides[] =
{
${slot_symbols}
};

static const ${slot_lengths.type} yylr_lengths[] =
{
${slot_lengths}
};

/* The symbol that leads into each state.  */
static const ${state_symbols.type} yylr_symbols[] =
{
${state_symbols}
};

/* The trace and the grammar's code speak of states and rules by their numbers in the report.  */
#if ${PREFIX}DEBUG${bison_tables? || 1}
static const ${state_numbers.type} yylr_state_numbers[] =
{
${state_numbers}
};
#endif

#if ${PREFIX}DEBUG${names_rule? || 1}
static const ${slot_rules.type} yylr_rule_numbers[] =
{
${slot_rules}
};
#endif

#if ${PREFIX}DEBUG
static const ${slot_lines.type} yylr_lines[] =
{
${slot_lines}
};
#endif

@if bison_tables
/* The grammar's code may read the stack, which therefore holds the states' numbers.  */
static const ${state_codes.type} yylr_codes[] =
{
${state_codes}
};
#define YYLR_CODE(Entry) yylr_codes[Entry]
#define YYLR_ENTRY(Code) YY_CAST (yy_state_t, yylr_state_numbers[Code])
@else
/* From an entry of the stack of states to that state's code, and back.  */
#define YYLR_CODE(Entry) (Entry)
#define YYLR_ENTRY(Code) YY_CAST (yy_state_t, Code)
@end

@if glr
  @include c_family/glr/tables.c

@end
static YYLR_INLINE int
yylr_kind_of (int yycode)
{
  if (0 <= yycode && yycode < YYLR_DENSE_TOKENS)
    return YYLR_DENSE_KIND (yycode);
@if sparse_cases
  switch (yycode) {${sparse_cases} default: break; }
@end
  return 2; /* The kind of the undefined token.  */
}

@if !has_grid
/* Whether a state that is no slot lists no action on a token kind.  If it lists one, At is where.  */
#define YYLR_LACKS(State, Kind, At)                                           \
  @if patterns
  (At = YY_CAST (long, YYLR_ROW (State, 0)) + Kind, YYLR_PAIR (At, 0) != Kind \
   && (At = YY_CAST (long, YYLR_ROW (State, 2)) + Kind, YYLR_PAIR (At, 0) != Kind))
  @else
  (At = YY_CAST (long, YYLR_ROW (State, 0)) + Kind, YYLR_PAIR (At, 0) != Kind)
  @end

@end
/* The action on a token kind in a state that is no slot.  */
static YYLR_INLINE long
yylr_action (long yystate, long yykind)
{
@if has_grid
  return YY_CAST (long, yylr_grid[${grid_width} * (yystate - YYLR_SLOTS) + yykind]);
@else
  long yyat;
  return YYLR_LACKS (yystate, yykind, yyat) ? YYLR_CODES + YY_CAST (long, YYLR_ROW (yystate, 1)) : YYLR_PAIR (yyat, 1);
@end
}

/* For the parsing function: replaces the state yylr_next by its action, or goes off to reduce by default,
   which has the given chance.  */
@if has_grid || lac
#define YYLR_LOOK_UP(Kind, Chance) (yylr_next = yylr_action (yylr_next, Kind))
@else
#define YYLR_LOOK_UP(Kind, Chance)                                        \
  do                                                                      \
    {                                                                     \
      long yyat;                                                          \
      if (YYLR_WITH_CHANCE (Chance, YYLR_LACKS (yylr_next, Kind, yyat)))  \
        {                                                                 \
          yylr_next = YY_CAST (long, YYLR_ROW (yylr_next, 1));            \
          goto yyreduce;                                                  \
        }                                                                 \
      yylr_next = YYLR_PAIR (yyat, 1);                                    \
    }                                                                     \
  while (0)
@end

/* The action in any state.  */
static YYLR_INLINE int
yylr_any_action (int yystate, int yykind)
{
  return yystate < YYLR_SLOTS ? YYLR_CODES + yystate : YY_CAST (int, yylr_action (yystate, yykind));
}

/* The state that the token error is shifted into, or else a number from YYLR_CODES on.  */
static YYLR_INLINE int
yylr_error_shift (int yystate)
{
  int yyaction = yylr_any_action (yystate, 1);
@if glr
  if (YYLR_FIRST_SPLIT <= yyaction)
    return YY_CAST (int, yyglr_split_actions[yyglr_split_starts[yyaction - YYLR_FIRST_SPLIT]]);
@end
  return yyaction;
}

@if lists_expected
/* Whether a state names a token kind, as opposed to reducing or failing on it by default.  */
static YYLR_INLINE int
yylr_expects (int yystate, int yykind)
{
  int yyaction = yylr_any_action (yystate, yykind);
  int yyis_error = YYLR_CODES <= yyaction && yyaction < YYLR_CODES + YYLR_FIRST_ACCEPTING;
  return !yyis_error && YYLR_SLOTS <= yystate
         && yyaction != YYLR_CODES + YY_CAST (int, YYLR_ROW (yystate, 1));
}

@end
/* Where a state leads on the left side of a slot's rule.  */
static YYLR_INLINE int
yylr_goto (long yystate, long yyslot)
{
  int yywhere = YY_CAST (int, yylr_columns[yylr_left_sides[yyslot] - ${terminal_count}]);
  return yywhere < YYLR_CODES ? yywhere : YY_CAST (int, yylr_gotos[yywhere + yystate - 2 * YYLR_CODES]);
}
