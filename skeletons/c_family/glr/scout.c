@# The quick way through a split. A grammar with predicates or a cycle does without it.
/* Most splits end with one stack whose phrases each have one parse, or one that %dprec prefers.
   Such a split needs no graph: the stacks form a tree, and each node of it is one step of an LR
   parser.  The scout follows the stacks so, and has the parser take the steps of the last one.

   If two parses meet and %dprec does not decide, if all stacks die, or if there are too many, the
   scout hands over to the graph.  That starts again, on the tokens that have been read.  */

static yyglr_request_t
yyglr_hand_over (yyglr_t *yyglr)
{
  yyglr->yyscouted = yyglr->yycells;
  return yyglr_start_search (yyglr) ? YYGLR_BUSY : YYGLR_EXHAUSTED;
}

/* Returns YYGLR_NONE if memory runs out.  It may move all steps.  */
static YYLR_INLINE int
yyglr_add_step (yyglr_t *yyglr, int yystate, int yybelow, int yybefore, int yyslot, int yycell)
{
  yyglr_step_t yystep = { yystate, yybelow, yybefore, yyslot, yycell, YYGLR_NONE, YYGLR_NONE };
  if (YYLR_UNLIKELY (yyglr->yysteps.yycount == yyglr->yysteps.yyroom)
      && !yyglr_enlarge (yyglr, &yyglr->yysteps, sizeof yystep))
    return YYGLR_NONE;
  *YYGLR_STEP (yyglr->yysteps.yycount) = yystep;
  return yyglr->yysteps.yycount++;
}

static int
yyglr_start_scouting (yyglr_t *yyglr)
{
  yyglr->yyphase = YYGLR_SCOUTING;
  yyglr->yytoken = yyglr->yytoken_cell = YYGLR_NONE;
  yyglr->yysteps.yycount = yyglr->yyfirst_step = yyglr->yyunsaved = 0;
  yyglr->yyshifting_count = yyglr->yyempty_phrases = 0;
  yyglr->yywaiting_count = 1;
  yyglr->yywaiting[0].yystep = 0;
  yyglr->yywaiting[0].yylookahead = YYGLR_NONE;
  return yyglr_add_step (yyglr, YYLR_CODE (*yyglr->yytop), YYGLR_NONE, YYGLR_NONE, 0, YYGLR_NONE) == 0;
}

/* The step whose state lies yydepth places under that of yystep, or YYGLR_NONE if memory runs out.
   The parser's own stack becomes steps as far as it is needed.  */
static YYLR_INLINE int
yyglr_step_under (yyglr_t *yyglr, int yystep, int yydepth)
{
  for (; 0 < yydepth && yystep != YYGLR_NONE; --yydepth)
    {
      if (YYGLR_STEP (yystep)->yybelow == YYGLR_NONE)
        {
          int yystate = YYLR_CODE (yyglr->yytop[- ++yyglr->yyunsaved]);
          int yybelow = yyglr_add_step (yyglr, yystate, YYGLR_NONE, YYGLR_NONE, 0, YYGLR_NONE);
          YYGLR_STEP (yystep)->yybelow = yybelow;
        }
      yystep = YYGLR_STEP (yystep)->yybelow;
    }
  return yystep;
}

/* Returns 0 if the graph must take over.  */
static YYLR_INLINE int
yyglr_scout_reduction (yyglr_t *yyglr, yyglr_stack_t yystack, int yyslot)
{
  const int yylength = YY_CAST (int, yylr_lengths[yyslot]);
  const int yybelow = yyglr_step_under (yyglr, yystack.yystep, yylength);
  int yystate, yystep;
  /* Hidden left recursion can pile up empty phrases without end.  */
  if (yybelow == YYGLR_NONE || (yylength == 0 && YYLR_CODES < ++yyglr->yyempty_phrases))
    return 0;
  yystate = yylr_goto (YYGLR_STEP (yybelow)->yystate, yyslot);
  for (yystep = YYGLR_STEP (yybelow)->yyentering; yyglr->yyfirst_step <= yystep;
       yystep = YYGLR_STEP (yystep)->yybeside)
    if (YYGLR_STEP (yystep)->yystate == yystate)
      {
        /* Another stack has made the same phrase, and carries on with the preferred parse.  */
        yyglr_step_t *yyrival = YYGLR_STEP (yystep);
        const int yyours = YY_CAST (int, yyglr_dprecs[yyslot]);
        const int yytheirs = YY_CAST (int, yyglr_dprecs[yyrival->yyslot]);
        if (yytheirs < yyours)
          {
            yyrival->yybefore = yystack.yystep;
            yyrival->yyslot = yyslot;
            yyrival->yycell = yystack.yylookahead;
          }
        return yyours != yytheirs && yyours != 0 && yytheirs != 0;
      }
  yystep = yyglr_add_step (yyglr, yystate, yybelow, yystack.yystep, yyslot, yystack.yylookahead);
  if (yystep == YYGLR_NONE || yyglr->yywaiting_count == YYGLR_MOST_SCOUTED)
    return 0;
  YYGLR_STEP (yystep)->yybeside = YYGLR_STEP (yybelow)->yyentering;
  YYGLR_STEP (yybelow)->yyentering = yystack.yystep = yystep;
  yyglr->yywaiting[yyglr->yywaiting_count++] = yystack;
  return 1;
}

/* Takes the actions of a stack, in the order in which the graph would.  Returns 0 if that must
   take over.  */
static YYLR_INLINE int
yyglr_scout_actions (yyglr_t *yyglr, yyglr_stack_t yystack, int yystate)
{
  int yyaction = yylr_any_action (yystate, yyglr->yytoken);
  int yyfirst = 0, yycount = 1;
  int yyi;
  if (YYLR_SLOTS <= yystate)
    yystack.yylookahead = yyglr->yytoken_cell;
  if (YYLR_FIRST_SPLIT <= yyaction)
    {
      yyfirst = YY_CAST (int, yyglr_split_starts[yyaction - YYLR_FIRST_SPLIT]);
      yycount = YY_CAST (int, yyglr_split_starts[yyaction - YYLR_FIRST_SPLIT + 1]) - yyfirst;
    }
  for (yyi = 0; yyi < yycount; ++yyi)
    {
      if (1 < yycount)
        yyaction = YY_CAST (int, yyglr_split_actions[yyfirst + (yyi == 0 ? 0 : yycount - yyi)]);
      if (yyaction < YYLR_CODES)
        {
          yyglr_shift_t yyshift = { yystack.yystep, yyaction, 0 };
          if (yyglr->yyshifting_count == YYGLR_MOST_SCOUTED)
            return 0;
          yyglr->yyshifting[yyglr->yyshifting_count++] = yyshift;
        }
      else if (YYLR_CODES + YYLR_FIRST_REDUCING <= yyaction
               && !yyglr_scout_reduction (yyglr, yystack, yyaction - YYLR_CODES))
        return 0;
    }
  return 1;
}

/* Ends the round.  Returns 0 if the graph must take over.  */
static YYLR_INLINE int
yyglr_scout_shifts (yyglr_t *yyglr)
{
  const int yycount = yyglr->yyshifting_count;
  int yyi;
  yyglr->yyfirst_step = yyglr->yysteps.yycount;
  for (yyi = 0; yyi < yycount; ++yyi)
    {
      const yyglr_shift_t yyshift = yyglr->yyshifting[yyi];
      yyglr_stack_t yystack = { YYGLR_NONE, YYGLR_NONE };
      yystack.yystep = yyglr_add_step (yyglr, yyshift.yytarget, yyshift.yynode, yyshift.yynode,
                                       YYGLR_NONE, yyglr->yytoken_cell);
      /* The graph knows what to do with the rivals of a stack that accepts.  */
      if (yystack.yystep == YYGLR_NONE || (1 < yycount && yyshift.yytarget < YYLR_FIRST_REDUCING))
        return 0;
      yyglr->yywaiting[yyi] = yystack;
    }
  yyglr->yywaiting_count = yycount;
  yyglr->yyshifting_count = yyglr->yyempty_phrases = 0;
  yyglr->yytoken = yyglr->yytoken_cell = YYGLR_NONE;
  return yycount != 0 && yyglr->yysteps.yycount <= YYGLR_MOST_NODES;
}

/* Asks for the next step of the one stack that is left.  */
static YYLR_INLINE yyglr_request_t
yyglr_retrace (yyglr_t *yyglr)
{
  const yyglr_step_t *yystep;
  if (yyglr->yynext_step == YYGLR_NONE)
    {
      yyglr->yyphase = YYGLR_IDLE;
      return YYGLR_JOINED;
    }
  yystep = YYGLR_STEP (yyglr->yynext_step);
  yyglr->yynext_step = yystep->yybefore;
  yyglr->yycell = yystep->yycell;
  yyglr->yyoperand = yystep->yyslot == YYGLR_NONE ? yystep->yystate : yystep->yyslot;
  return yystep->yyslot == YYGLR_NONE ? YYGLR_LOAD : YYGLR_REDUCE;
}

/* Turns the links yybefore round, from the last step back to the split.  */
static void
yyglr_start_retracing (yyglr_t *yyglr, int yystep)
{
  int yyafter = YYGLR_NONE;
  while (yystep != 0)
    {
      const int yybefore = YYGLR_STEP (yystep)->yybefore;
      YYGLR_STEP (yystep)->yybefore = yyafter;
      yyafter = yystep;
      yystep = yybefore;
    }
  yyglr->yynext_step = yyafter;
  yyglr->yyphase = YYGLR_RETRACING;
  yyglr->yyreused = 0;
  yyglr->yytokens = 1;
}

static yyglr_request_t
yyglr_scout (yyglr_t *yyglr)
{
  /* A token of kind 1 says that the scanner has reported an error.  */
  while (yyglr->yytoken != 1)
    if (yyglr->yywaiting_count != 0)
      {
        const yyglr_stack_t yystack = yyglr->yywaiting[yyglr->yywaiting_count - 1];
        const int yystate = YYGLR_STEP (yystack.yystep)->yystate;
        if (yyglr->yytoken == YYGLR_NONE && YYLR_SLOTS <= yystate)
          {
            yyglr->yycell = yyglr->yytoken_cell = yyglr->yycells++;
            return YYGLR_READ;
          }
        --yyglr->yywaiting_count;
        if (!yyglr_scout_actions (yyglr, yystack, yystate))
          break;
      }
    else if (!yyglr_scout_shifts (yyglr))
      break;
    else if (yyglr->yywaiting_count == 1)
      {
        yyglr_start_retracing (yyglr, yyglr->yywaiting[0].yystep);
        return yyglr_retrace (yyglr);
      }
  return yyglr_hand_over (yyglr);
}
