@# Following every action. Functions that return int return 0 when memory runs out.
static int yyglr_start_replay (yyglr_t *yyglr, int yyphase, int yynode, int yyedges, int yycount);

static void
yyglr_add_task (yyglr_t *yyglr, int yynode, int yyedge, int yyrank, int yylookahead)
{
  yyglr_task_t yytask = { yynode, yyedge, YYNONE, yyrank, yylookahead };
  *YY_TASK (yyglr->yytasks.yycount++) = yytask;
}

static void
yyglr_start_round (yyglr_t *yyglr)
{
  ++yyglr->yyround;
  yyglr->yyfirst_node = yyglr->yynodes.yycount;
  yyglr->yyfirst_edge = yyglr->yyedges.yycount;
  yyglr->yyshifts.yycount = 0;
  yyglr->yylast_dead.yynode = yyglr->yyfirst_top;
  yyglr->yylast_dead.yyedge = YYNONE;
}

/* Takes over from the parser, which is in yystate and has a token.  */
static int
yyglr_begin (yyglr_t *yyglr, int yystate, int yyheight)
{
  yyglr->yyheight = yyheight;
  yyglr->yyfirst_position = yyglr->yyposition;
  yyglr->yyclock = 0;
  yyglr->yynodes.yycount = yyglr->yyedges.yycount = yyglr->yylinks.yycount = 0;
  yyglr->yyparses.yycount = yyglr->yytasks.yycount = yyglr->yyframes.yycount = yyglr->yyinstances.yycount = 0;
  yyglr->yyunsaved = yyglr->yycells = yyglr->yyround = yyglr->yymerging = yyglr->yyborrowed = 0;
  if (!yyglr_has_room (yyglr))
    return 0;
  yyglr->yyphase = YYSEARCHING;
  yyglr->yyfloor = yyglr->yyceiling = yyglr->yyfirst_top = yyglr_add_node (yyglr, yystate, 0);
  yyglr->yyend_of_tops = yyglr->yyranks = 1;
  yyglr->yytoken = yyglr->yytoken_cell = YYNONE;
  yyglr_start_round (yyglr);
  yyglr_add_task (yyglr, yyglr->yyfloor, YYNONE, 0, YYNONE);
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
      yyglr_parse_t yyfound = { yyslot, yypath, yynode, yytask->yylookahead, YYNONE, YYNONE, 0 };
      if (yywanted != YYNONE)
        return 1;
      *YY_PARSE (yyglr->yyparses.yycount) = yyfound;
      *YY_TASK (yyglr->yytasks.yycount) = *yytask;
      YY_TASK (yyglr->yytasks.yycount++)->yyparse_due = yyglr->yyparses.yycount++;
      return 1;
    }
  yyglr_reach_below (yyglr, yynode);
  for (yyedge = YY_NODE (yynode)->yynewest; yyedge != YYNONE; yyedge = YY_EDGE (yyedge)->yyolder)
    {
      int yylower = YY_EDGE (yyedge)->yylower;
      int yymissing = yyedge == yywanted ? YYNONE : yywanted;
      /* Only an empty phrase can lie above the wanted edge.  */
      if (yymissing != YYNONE && YY_NODE (yylower)->yyround != yyglr->yyround)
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
  int yystate = YY_NODE (yynode)->yystate;
  int yycell = yy_any_action (yystate, yyglr->yytoken);
  int yysplit = yycell - YYFIRST_SPLIT;
  int yyfirst = 0 <= yysplit ? YY_CAST (int, yysplit_starts[yysplit]) : 0;
  int yycount = 0 <= yysplit ? YY_CAST (int, yysplit_starts[yysplit + 1]) - yyfirst : 1;
  int yyi;
  if (YYNSLOTS <= yystate)
    {
      yytask.yylookahead = yyglr->yytoken_cell;
      if (yyglr->yytoken == 1) /* The scanner has reported an error.  */
        yycell = YYNCODES, yysplit = YYNONE, yycount = 1;
    }
  /* The last task is done first.  So the stacks that split off have their turn in the order of
     their actions, and then this one, which keeps the first.  */
  for (yyi = 0; yyi < yycount; ++yyi, yytask.yyrank = YYNONE)
    {
      int yyaction = yysplit < 0 ? yycell : YY_CAST (int, yysplit_actions[yyfirst + (yycount - yyi) % yycount]);
      int yyslot = yyaction - YYNCODES;
      if (YYFIRST_REDUCING <= yyslot)
        {
          if (!yyglr_find_paths (yyglr, &yytask, yyslot, yynode, YY_CAST (int, yyr2[yyslot]), yywanted, YYNONE))
            return 0;
        }
      else if (0 <= yyslot)
        {
          if (yynode == yytask.yynode)
            yyglr->yylast_dead = yytask;
        }
      else if (yywanted == YYNONE)
        {
          yyglr_shift_t yyshift = { yynode, yyaction, yytask.yyrank };
          int yyat = yyglr->yyshifts.yycount++;
          for (; 0 < yyat && yytask.yyrank < YY_SHIFT (yyat - 1)->yyrank; --yyat)
            *YY_SHIFT (yyat) = *YY_SHIFT (yyat - 1);
          *YY_SHIFT (yyat) = yyshift;
        }
    }
  return 1;
}

/* A stack that joins a node goes on over the empty phrases that were put there before.  If it finds
   nothing more to do, it has died on top of them.  */
static void
yyglr_follow_empty_phrases (yyglr_t *yyglr, int yynode)
{
  int yyleft = yyglr->yynodes.yycount - yyglr->yyfirst_node;
  for (; 0 < yyleft && YY_NODE (yynode)->yyentering != YYNONE; --yyleft)
    {
      yyglr->yylast_dead.yyedge = YY_NODE (yynode)->yyentering;
      yyglr->yylast_dead.yynode = yynode = YY_EDGE (yyglr->yylast_dead.yyedge)->yyupper;
    }
}

/* Each path is found once, when the last of its edges is attached.  If the node was there before,
   such a path can also start at a node that an empty phrase put above it (Nozohoor-Farshi, 1991).  */
static int
yyglr_visit (yyglr_t *yyglr, yyglr_task_t yytask)
{
  int yyis_new = yytask.yyedge == YYNONE || YY_NODE (yytask.yynode)->yynewest == YYNONE;
  int yyabove;
  if (yytask.yyedge != YYNONE)
    yyglr_attach (yyglr, yytask.yyedge);
  if (yyis_new)
    return yyglr_act (yyglr, yytask, yytask.yynode, YYNONE);
  yyglr_follow_empty_phrases (yyglr, yytask.yynode);
  if (YY_NODE (yytask.yynode)->yyentering != YYNONE)
    for (yyabove = yyglr->yynodes.yycount - 1; yyglr->yyfirst_node <= yyabove; --yyabove)
      if (yyabove != yytask.yynode && YY_NODE (yyabove)->yyround == yyglr->yyround
          && !yyglr_act (yyglr, yytask, yyabove, yytask.yyedge))
        return 0;
  return yyglr_act (yyglr, yytask, yytask.yynode, yytask.yyedge);
}

/* The node of a state among those from yyfirst on, which are of the round yyround.  */
static int
yyglr_node_for (yyglr_t *yyglr, int yystate, int yyfirst, int yyround)
{
  for (; yyfirst < yyglr->yynodes.yycount; ++yyfirst)
    if (YY_NODE (yyfirst)->yystate == yystate && YY_NODE (yyfirst)->yyround == yyround)
      return yyfirst;
  return yyglr_add_node (yyglr, yystate, yyround);
}

@if mergers
/* %merge meets parses from the newest to the oldest, and a parse is as new as the newest way to
   derive its last symbol.  That is the order in which separate stacks would bring them.  */
static void
yyglr_stamp (yyglr_t *yyglr, int yyparse)
{
  int yylink = YY_PARSE (yyparse)->yychildren;
  int yylevels;
  for (; yylink != YYNONE; yylink = YY_LINK (yylink)->yyrest)
    if (YY_LINK (yylink)->yyrest == YYNONE)
      YY_EDGE (YY_LINK (yylink)->yyedge)->yyuser = yyparse;
  for (yylevels = 0; yyparse != YYNONE && yylevels < 32; ++yylevels)
    {
      YY_PARSE (yyparse)->yystamp = yyglr->yyclock;
      yyparse = YY_EDGE (YY_PARSE (yyparse)->yyedge)->yyuser;
    }
  ++yyglr->yyclock;
}

@end
static void
yyglr_reduce (yyglr_t *yyglr, yyglr_task_t yytask)
{
  yyglr_parse_t *yydue = YY_PARSE (yytask.yyparse_due);
  yyglr_node_t *yylower = YY_NODE (yydue->yylower);
  int yystate = yy_goto (yylower->yystate, yydue->yyslot);
  int yyedge = yylower->yyentering;
  while (yyglr->yyfirst_edge <= yyedge && YY_NODE (YY_EDGE (yyedge)->yyupper)->yystate != yystate)
    yyedge = YY_EDGE (yyedge)->yybeside;
  /* If another stack has made the same phrase, it carries on for both.  */
  if (yyedge < yyglr->yyfirst_edge)
    {
      int yyupper = yyglr_node_for (yyglr, yystate, yyglr->yyfirst_node, yyglr->yyround);
      yyedge = yyglr_add_edge (yyglr, yyupper, yydue->yylower, YYNONE);
      YY_EDGE (yyedge)->yybeside = yylower->yyentering;
      yylower->yyentering = yyedge;
      YY_EDGE (yyedge)->yyfirst_parse = yytask.yyparse_due;
      yyglr_add_task (yyglr, yyupper, yyedge, yytask.yyrank == YYNONE ? yyglr->yyranks++ : yytask.yyrank,
                      yytask.yylookahead);
    }
  yydue->yyolder = YY_EDGE (yyedge)->yyparses;
  YY_EDGE (yyedge)->yyparses = yytask.yyparse_due;
  yydue->yyedge = yyedge;
@if mergers
  yyglr_stamp (yyglr, yytask.yyparse_due);
@end
}

/* Does the last task, unless it needs the parser's help first.  */
static yyglr_request_t
yyglr_work (yyglr_t *yyglr)
{
  yyglr_task_t yytask = *YY_TASK (yyglr->yytasks.yycount - 1);
  if (yytask.yyparse_due == YYNONE)
    {
      if (yyglr->yytoken == YYNONE && YYNSLOTS <= YY_NODE (yytask.yynode)->yystate)
        {
          yyglr->yycell = yyglr->yytoken_cell = yyglr->yycells++;
          return YYGLR_READ;
        }
      --yyglr->yytasks.yycount;
      return yyglr_visit (yyglr, yytask) ? YYGLR_BUSY : YYGLR_EXHAUSTED;
    }
  if (yyglr->yyphase == YYSEARCHING && yyreach[YY_PARSE (yytask.yyparse_due)->yyslot] != 0)
    {
      yyglr_parse_t yydue = *YY_PARSE (yytask.yyparse_due);
      int yybelow = YY_CAST (int, yyreach[yydue.yyslot] - yyr2[yydue.yyslot]) - 1;
      return yyglr_start_replay (yyglr, YYASKING, yydue.yylower, yydue.yychildren, yybelow)
             ? YYGLR_BUSY : YYGLR_EXHAUSTED;
    }
  --yyglr->yytasks.yycount;
  if (yyglr->yyphase == YYANSWERED && yyglr->yyrejected)
    yyglr->yylast_dead = yytask;
  else
    yyglr_reduce (yyglr, yytask);
  if (yyglr->yyphase == YYANSWERED)
    yyglr->yyphase = YYSEARCHING;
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
    if (YYFIRST_ACCEPTING <= YY_SHIFT (yyi)->yytarget && YY_SHIFT (yyi)->yytarget < YYFIRST_REDUCING)
      {
        *YY_SHIFT (0) = *YY_SHIFT (yyi);
        yycount = 1;
      }
  yyglr->yyfirst_top = yyglr->yynodes.yycount;
  for (yyi = 0; yyi < yycount; ++yyi)
    {
      int yyupper;
      if (!yyglr_has_room (yyglr))
        return YYGLR_EXHAUSTED;
      yyupper = yyglr_node_for (yyglr, YY_SHIFT (yyi)->yytarget, yyglr->yyfirst_top, yyglr->yyround + 1);
      yyglr_add_edge (yyglr, yyupper, YY_SHIFT (yyi)->yynode, yyglr->yytoken_cell);
      ++yyglr->yytasks.yycount; /* For the room.  */
    }
  for (yyglr->yytasks.yycount = 0, yyi = 1; yyi <= yycount; ++yyi)
    {
      int yyedge = yyglr->yyedges.yycount - yyi;
      yyglr_add_task (yyglr, YY_EDGE (yyedge)->yyupper, yyedge, yycount - yyi, YYNONE);
    }
  yyglr->yyend_of_tops = yyglr->yynodes.yycount;
  yyglr->yyranks = yycount;
  yyglr->yytoken = yyglr->yytoken_cell = YYNONE;
  if (yycount == 1 && yyglr_is_single (yyglr, YY_SHIFT (0)->yynode))
    {
      yyglr_attach (yyglr, yyglr->yyedges.yycount - 1);
      if (!yyglr_start_replay (yyglr, YYJOINING, yyglr->yyfirst_top, YYNONE, YYNONE))
        return YYGLR_EXHAUSTED;
    }
  yyglr_start_round (yyglr);
  return YYGLR_BUSY;
}
@if lac

/* Tries another token on the stacks that the round began with, asking no predicate.  Returns 0 if
   one would shift it, 1 if none, and YYENOMEM if memory runs out.  */
static int
yyglr_probe (yyglr_t *yyglr, int yytoken)
{
  int yynode;
  yyglr->yyphase = YYPROBING;
  yyglr->yytoken = yytoken;
  yyglr->yytasks.yycount = 0;
  yyglr_start_round (yyglr);
  for (yynode = yyglr->yyfirst_top; yynode < yyglr->yyend_of_tops; ++yynode)
    {
      if (!yyglr_has_room (yyglr))
        return YYENOMEM;
      yyglr_add_task (yyglr, yynode, YYNONE, 0, YYNONE);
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
  int yyedges = YYNONE;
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
  if (yyglr->yylast_dead.yyedge != YYNONE)
    {
      yynode = YY_EDGE (yyglr->yylast_dead.yyedge)->yylower;
      yyedges = yyglr_prepend (yyglr, yyglr->yylast_dead.yyedge, YYNONE);
    }
@end
  return yyglr_start_replay (yyglr, YYDYING, yynode, yyedges, YYNONE) ? YYGLR_BUSY : YYGLR_EXHAUSTED;
}
