@# Following every action. Functions that return int return 0 when memory runs out.
static int yyglr_start_replay (yyglr_t *yyglr, int yyphase, int yynode, int yyedges, int yycount);

static void
yyglr_add_task (yyglr_t *yyglr, int yynode, int yyedge, int yyrank, int yylookahead)
{
  yyglr_task_t yytask = { yynode, yyedge, YYGLR_NONE, yyrank, yylookahead };
  *YYGLR_TASK (yyglr->yytasks.yycount++) = yytask;
}

static void
yyglr_start_round (yyglr_t *yyglr)
{
  ++yyglr->yyround;
  yyglr->yynewest_node = YYGLR_NONE;
  yyglr->yyfirst_edge = yyglr->yyedges.yycount;
  yyglr->yyshifts.yycount = 0;
  yyglr->yylast_dead.yynode = yyglr->yyfirst_top;
  yyglr->yylast_dead.yyedge = YYGLR_NONE;
}

/* Starts a graph on the parser's stack.  */
static int
yyglr_start_search (yyglr_t *yyglr)
{
  yyglr->yyfirst_position = yyglr->yyposition;
  yyglr->yyclock = 0;
  yyglr->yynodes.yycount = yyglr->yyedges.yycount = yyglr->yylinks.yycount = 0;
  yyglr->yyparses.yycount = yyglr->yytasks.yycount = yyglr->yyframes.yycount = yyglr->yyinstances.yycount = 0;
  yyglr->yyunsaved = yyglr->yyround = yyglr->yymerging = yyglr->yyborrowed = 0;
  if (!yyglr_has_room (yyglr))
    return 0;
  yyglr->yyphase = YYGLR_SEARCHING;
  yyglr->yyfloor = yyglr->yyceiling = yyglr->yyfirst_top = yyglr_add_node (yyglr, YYLR_CODE (*yyglr->yytop), 0);
  yyglr->yyend_of_tops = yyglr->yyranks = 1;
  yyglr->yytoken = yyglr->yytoken_cell = YYGLR_NONE;
  yyglr_start_round (yyglr);
  yyglr_add_task (yyglr, yyglr->yyfloor, YYGLR_NONE, 0, YYGLR_NONE);
  return 1;
}

/* Adds a task for each path of yyleft edges down from yynode that has the edge yywanted.  The
   depth of the recursion is the length of a rule.  */
static int
yyglr_find_paths (yyglr_t *yyglr, const yyglr_task_t *yytask, int yyslot, int yynode, int yyleft,
                  int yywanted, int yypath)
{
  int yyedge;
  if (!yyglr_has_room (yyglr))
    return 0;
  if (yyleft == 0)
    {
      yyglr_parse_t yyfound = { yyslot, yypath, yynode, yytask->yylookahead, YYGLR_NONE, YYGLR_NONE, 0 };
      if (yywanted != YYGLR_NONE)
        return 1;
      *YYGLR_PARSE (yyglr->yyparses.yycount) = yyfound;
      *YYGLR_TASK (yyglr->yytasks.yycount) = *yytask;
      YYGLR_TASK (yyglr->yytasks.yycount++)->yyparse_due = yyglr->yyparses.yycount++;
      return 1;
    }
  yyglr_reach_below (yyglr, yynode);
  /* The wanted edge is the newest of its node, and only an empty phrase can lie above it.  */
  for (yyedge = YYGLR_NODE (yynode)->yynewest; yyedge != YYGLR_NONE;
       yyedge = yywanted == YYGLR_NONE ? YYGLR_EDGE (yyedge)->yyolder : YYGLR_EDGE (yyedge)->yyolder_empty)
    {
      int yylower = YYGLR_EDGE (yyedge)->yylower;
      int yymissing = yyedge == yywanted ? YYGLR_NONE : yywanted;
      if (yymissing != YYGLR_NONE && YYGLR_NODE (yylower)->yyround != yyglr->yyround)
        continue;
      if (!yyglr_has_room (yyglr)
          || !yyglr_find_paths (yyglr, yytask, yyslot, yylower, yyleft - 1, yymissing,
                                yyglr_prepend (yyglr, yyedge, yypath)))
        return 0;
    }
  return 1;
}

/* Takes the actions of a node.  With a yywanted edge, only the reductions over that edge.  */
static int
yyglr_act (yyglr_t *yyglr, yyglr_task_t yytask, int yynode, int yywanted)
{
  int yystate = YYGLR_NODE (yynode)->yystate;
  int yycell = yylr_any_action (yystate, yyglr->yytoken);
  int yysplit = yycell - YYLR_FIRST_SPLIT;
  int yyfirst = 0 <= yysplit ? YY_CAST (int, yyglr_split_starts[yysplit]) : 0;
  int yycount = 0 <= yysplit ? YY_CAST (int, yyglr_split_starts[yysplit + 1]) - yyfirst : 1;
  int yyi;
  if (YYLR_SLOTS <= yystate)
    {
      yytask.yylookahead = yyglr->yytoken_cell;
      if (yyglr->yytoken == 1) /* The scanner has reported an error.  */
        {
          yycell = YYLR_CODES;
          yysplit = YYGLR_NONE;
          yycount = 1;
        }
    }
  /* The last task is done first.  So the stacks that split off have their turn in the order of
     their actions, and then this one, which keeps the first.  */
  for (yyi = 0; yyi < yycount; ++yyi, yytask.yyrank = YYGLR_NONE)
    {
      int yyaction = yysplit < 0 ? yycell : YY_CAST (int, yyglr_split_actions[yyfirst + (yyi == 0 ? 0 : yycount - yyi)]);
      int yyslot = yyaction - YYLR_CODES;
      if (YYLR_FIRST_REDUCING <= yyslot)
        {
          if (!yyglr_find_paths (yyglr, &yytask, yyslot, yynode, YY_CAST (int, yylr_lengths[yyslot]), yywanted, YYGLR_NONE))
            return 0;
        }
      else if (0 <= yyslot)
        {
          if (yynode == yytask.yynode)
            yyglr->yylast_dead = yytask;
        }
      else if (yywanted == YYGLR_NONE)
        {
          yyglr_shift_t yyshift = { yynode, yyaction, yytask.yyrank };
          int yyat = yyglr->yyshifts.yycount++;
          for (; 0 < yyat && yytask.yyrank < YYGLR_SHIFT (yyat - 1)->yyrank; --yyat)
            *YYGLR_SHIFT (yyat) = *YYGLR_SHIFT (yyat - 1);
          *YYGLR_SHIFT (yyat) = yyshift;
        }
    }
  return 1;
}

/* A stack that joins a node goes on over the empty phrases that were put there before.  If it finds
   nothing more to do, it has died on top of them.  */
static void
yyglr_follow_empty_phrases (yyglr_t *yyglr, int yynode)
{
  /* Empty phrases can lead in a circle, so take no more steps than the round has nodes.  */
  int yybound = yyglr->yynewest_node;
  for (; yybound != YYGLR_NONE && YYGLR_NODE (yynode)->yyentering != YYGLR_NONE;
       yybound = YYGLR_NODE (yybound)->yysibling)
    {
      yyglr->yylast_dead.yyedge = YYGLR_NODE (yynode)->yyentering;
      yyglr->yylast_dead.yynode = yynode = YYGLR_EDGE (yyglr->yylast_dead.yyedge)->yyupper;
    }
}

/* Each path is found once, when the last of its edges is attached.  If the node was there before,
   such a path can also start at a node that an empty phrase put above it (Nozohoor-Farshi, 1991).  */
static int
yyglr_visit (yyglr_t *yyglr, yyglr_task_t yytask)
{
  int yyis_new = yytask.yyedge == YYGLR_NONE || YYGLR_NODE (yytask.yynode)->yynewest == YYGLR_NONE;
  int yyabove;
  if (yytask.yyedge != YYGLR_NONE)
    yyglr_attach (yyglr, yytask.yyedge);
  if (yyis_new)
    return yyglr_act (yyglr, yytask, yytask.yynode, YYGLR_NONE);
  yyglr_follow_empty_phrases (yyglr, yytask.yynode);
  if (YYGLR_NODE (yytask.yynode)->yyentering != YYGLR_NONE)
    for (yyabove = yyglr->yynewest_node; yyabove != YYGLR_NONE; yyabove = YYGLR_NODE (yyabove)->yysibling)
      if (yyabove != yytask.yynode && !yyglr_act (yyglr, yytask, yyabove, yytask.yyedge))
        return 0;
  return yyglr_act (yyglr, yytask, yytask.yynode, yytask.yyedge);
}

/* The node of a state among yynewest_node and its siblings, which are of the round yyround.  */
static int
yyglr_node_for (yyglr_t *yyglr, int yystate, int yyround)
{
  int yynode;
  for (yynode = yyglr->yynewest_node; yynode != YYGLR_NONE; yynode = YYGLR_NODE (yynode)->yysibling)
    if (YYGLR_NODE (yynode)->yystate == yystate)
      return yynode;
  yynode = yyglr_add_node (yyglr, yystate, yyround);
  YYGLR_NODE (yynode)->yysibling = yyglr->yynewest_node;
  return yyglr->yynewest_node = yynode;
}

@if mergers
/* %merge meets parses from the newest to the oldest, and a parse is as new as the newest way to
   derive its last symbol.  That is the order in which separate stacks would bring them.  */
static void
yyglr_stamp (yyglr_t *yyglr, int yyparse)
{
  int yylink = YYGLR_PARSE (yyparse)->yychildren;
  int yylevels;
  for (; yylink != YYGLR_NONE; yylink = YYGLR_LINK (yylink)->yyrest)
    if (YYGLR_LINK (yylink)->yyrest == YYGLR_NONE)
      YYGLR_EDGE (YYGLR_LINK (yylink)->yyedge)->yyuser = yyparse;
  for (yylevels = 0; yyparse != YYGLR_NONE && yylevels < 32; ++yylevels)
    {
      YYGLR_PARSE (yyparse)->yystamp = yyglr->yyclock;
      yyparse = YYGLR_EDGE (YYGLR_PARSE (yyparse)->yyedge)->yyuser;
    }
  ++yyglr->yyclock;
}

@end
static void
yyglr_reduce (yyglr_t *yyglr, yyglr_task_t yytask)
{
  yyglr_parse_t *yydue = YYGLR_PARSE (yytask.yyparse_due);
  yyglr_node_t *yylower = YYGLR_NODE (yydue->yylower);
  int yystate = yylr_goto (yylower->yystate, yydue->yyslot);
  int yyedge = yylower->yyentering;
  while (yyglr->yyfirst_edge <= yyedge && YYGLR_NODE (YYGLR_EDGE (yyedge)->yyupper)->yystate != yystate)
    yyedge = YYGLR_EDGE (yyedge)->yybeside;
  /* If another stack has made the same phrase, it carries on for both.  */
  if (yyedge < yyglr->yyfirst_edge)
    {
      int yyupper = yyglr_node_for (yyglr, yystate, yyglr->yyround);
      yyedge = yyglr_add_edge (yyglr, yyupper, yydue->yylower, YYGLR_NONE);
      YYGLR_EDGE (yyedge)->yybeside = yylower->yyentering;
      yylower->yyentering = yyedge;
      YYGLR_EDGE (yyedge)->yyfirst_parse = yytask.yyparse_due;
      yyglr_add_task (yyglr, yyupper, yyedge, yytask.yyrank == YYGLR_NONE ? yyglr->yyranks++ : yytask.yyrank,
                      yytask.yylookahead);
    }
  yydue->yyolder = YYGLR_EDGE (yyedge)->yyparses;
  YYGLR_EDGE (yyedge)->yyparses = yytask.yyparse_due;
  yydue->yyedge = yyedge;
@if mergers
  yyglr_stamp (yyglr, yytask.yyparse_due);
@end
}

/* Does the last task, unless it needs the parser's help first.  */
static yyglr_request_t
yyglr_work (yyglr_t *yyglr)
{
  yyglr_task_t yytask = *YYGLR_TASK (yyglr->yytasks.yycount - 1);
  if (yytask.yyparse_due == YYGLR_NONE)
    {
      if (yyglr->yytoken == YYGLR_NONE && YYLR_SLOTS <= YYGLR_NODE (yytask.yynode)->yystate)
        {
          yyglr->yytoken_cell = yyglr->yyround <= yyglr->yyscouted ? yyglr->yyround - 1 : yyglr->yycells++;
          yyglr->yycell = yyglr->yytoken_cell;
          return YYGLR_READ;
        }
      --yyglr->yytasks.yycount;
      return yyglr_visit (yyglr, yytask) ? YYGLR_BUSY : YYGLR_EXHAUSTED;
    }
  if (yyglr->yyphase == YYGLR_SEARCHING && yyglr_reaches[YYGLR_PARSE (yytask.yyparse_due)->yyslot] != 0)
    {
      yyglr_parse_t yydue = *YYGLR_PARSE (yytask.yyparse_due);
      int yybelow = YY_CAST (int, yyglr_reaches[yydue.yyslot]) - YY_CAST (int, yylr_lengths[yydue.yyslot]) - 1;
      return yyglr_start_replay (yyglr, YYGLR_ASKING, yydue.yylower, yydue.yychildren, yybelow)
             ? YYGLR_BUSY : YYGLR_EXHAUSTED;
    }
  --yyglr->yytasks.yycount;
  if (yyglr->yyphase == YYGLR_ANSWERED && yyglr->yyrejected)
    yyglr->yylast_dead = yytask;
  else
    yyglr_reduce (yyglr, yytask);
  if (yyglr->yyphase == YYGLR_ANSWERED)
    yyglr->yyphase = YYGLR_SEARCHING;
  return YYGLR_BUSY;
}

/* Ends the round, in which some stacks can shift the token.  */
static yyglr_request_t
yyglr_shift (yyglr_t *yyglr)
{
  int yycount = yyglr->yyshifts.yycount;
  int yyi;
  /* A stack that accepts needs no rival.  It has one only if the grammar is cyclic or names $end.  */
  for (yyi = 0; yyi < yycount; ++yyi)
    if (YYLR_FIRST_ACCEPTING <= YYGLR_SHIFT (yyi)->yytarget && YYGLR_SHIFT (yyi)->yytarget < YYLR_FIRST_REDUCING)
      {
        *YYGLR_SHIFT (0) = *YYGLR_SHIFT (yyi);
        yycount = 1;
      }
  yyglr->yyfirst_top = yyglr->yynodes.yycount;
  yyglr->yynewest_node = YYGLR_NONE;
  for (yyi = 0; yyi < yycount; ++yyi)
    {
      int yyupper;
      if (!yyglr_has_room (yyglr))
        return YYGLR_EXHAUSTED;
      yyupper = yyglr_node_for (yyglr, YYGLR_SHIFT (yyi)->yytarget, yyglr->yyround + 1);
      yyglr_add_edge (yyglr, yyupper, YYGLR_SHIFT (yyi)->yynode, yyglr->yytoken_cell);
      ++yyglr->yytasks.yycount; /* For the room.  */
    }
  for (yyglr->yytasks.yycount = 0, yyi = 1; yyi <= yycount; ++yyi)
    {
      int yyedge = yyglr->yyedges.yycount - yyi;
      yyglr_add_task (yyglr, YYGLR_EDGE (yyedge)->yyupper, yyedge, yycount - yyi, YYGLR_NONE);
    }
  yyglr->yyend_of_tops = yyglr->yynodes.yycount;
  yyglr->yyranks = yycount;
  yyglr->yytoken = yyglr->yytoken_cell = YYGLR_NONE;
  if (yycount == 1 && yyglr_is_single (yyglr, YYGLR_SHIFT (0)->yynode))
    {
      yyglr_attach (yyglr, yyglr->yyedges.yycount - 1);
      if (!yyglr_start_replay (yyglr, YYGLR_JOINING, yyglr->yyfirst_top, YYGLR_NONE, YYGLR_NONE))
        return YYGLR_EXHAUSTED;
    }
  yyglr_start_round (yyglr);
  return YYGLR_BUSY;
}
@if lac || scanner.asks

/* Tries another token on the stacks that the round began with, asking no predicate.  Returns 0 if
   one would shift it, 1 if none, and YYENOMEM if memory runs out.  */
static int
yyglr_probe (yyglr_t *yyglr, int yytoken)
{
  int yynode;
  yyglr->yyphase = YYGLR_PROBING;
  yyglr->yytoken = yytoken;
  yyglr->yytasks.yycount = 0;
  yyglr_start_round (yyglr);
  for (yynode = yyglr->yyfirst_top; yynode < yyglr->yyend_of_tops; ++yynode)
    {
      if (!yyglr_has_room (yyglr))
        return YYENOMEM;
      yyglr_add_task (yyglr, yynode, YYGLR_NONE, 0, YYGLR_NONE);
    }
  while (yyglr->yytasks.yycount != 0 && yyglr->yyshifts.yycount == 0)
    if (!yyglr_has_room (yyglr) || yyglr_work (yyglr) != YYGLR_BUSY)
      return YYENOMEM;
  return yyglr->yyshifts.yycount == 0;
}
@end

/* Ends the round, in which no stack can shift the token.  */
static yyglr_request_t
yyglr_give_up (yyglr_t *yyglr)
{
  int yynode = yyglr->yylast_dead.yynode;
  int yyedges = YYGLR_NONE;
@if lac
  int yytoken;
  for (yytoken = 0; yytoken < YYNTOKENS; ++yytoken)
    {
      int yyverdict = yyglr_probe (yyglr, yytoken);
      if (yyverdict == YYENOMEM)
        return YYGLR_EXHAUSTED;
      yyglr->yyexpected[yytoken] = yyverdict == 0;
    }
  /* No action is to run for a token that cannot be shifted.  */
  yynode = yyglr->yyfirst_top;
@else
  if (yyglr->yylast_dead.yyedge != YYGLR_NONE)
    {
      yynode = YYGLR_EDGE (yyglr->yylast_dead.yyedge)->yylower;
      yyedges = yyglr_prepend (yyglr, yyglr->yylast_dead.yyedge, YYGLR_NONE);
    }
@end
  return yyglr_start_replay (yyglr, YYGLR_DYING, yynode, yyedges, YYGLR_NONE) ? YYGLR_BUSY : YYGLR_EXHAUSTED;
}
