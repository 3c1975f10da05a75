@# Running the actions that were put off, on the parser's own stack.
enum { YYGLR_REDUCING, YYGLR_MERGING, YYGLR_LEAVING };

static void
yyglr_add_frame (yyglr_t *yyglr, int yyedge, int yychosen, int yychildren, int yymerges)
{
  yyglr_frame_t yyframe = { yyedge, yychosen, yychildren, YYGLR_REDUCING, yymerges, YYGLR_NONE, YYGLR_NONE, YYGLR_NONE };
  *YYGLR_FRAME (yyglr->yyframes.yycount++) = yyframe;
  yyglr->yymerging += yymerges;
}

/* The parser is to push yycount edges that lie below yynode, or all for YYGLR_NONE, and then yyedges.  */
static int
yyglr_start_replay (yyglr_t *yyglr, int yyphase, int yynode, int yyedges, int yycount)
{
  int yyall = yycount == YYGLR_NONE;
  for (; yyall ? yynode != yyglr->yyfloor : 0 < yycount; --yycount)
    {
      int yyedge;
      if (!yyglr_has_room (yyglr))
        return 0;
      yyglr_reach_below (yyglr, yynode);
      /* The last stack to come this way, unless empty phrases could lead that one in a circle.  */
      yyedge = YYGLR_NODE (yynode)->yynewest;
      if (YYGLR_NODE (YYGLR_EDGE (yyedge)->yylower)->yyround == YYGLR_NODE (yynode)->yyround)
        yyedge = YYGLR_NODE (yynode)->yyoldest;
      yyedges = yyglr_prepend (yyglr, yyedge, yyedges);
      yynode = YYGLR_EDGE (yyedge)->yylower;
    }
  yyglr->yyphase = yyphase;
  yyglr->yyframes.yycount = yyglr->yymerging = 0;
  yyglr_add_frame (yyglr, YYGLR_NONE, YYGLR_NONE, yyedges, 0);
  return 1;
}

@if mergers
/* Sorts an edge's parses by their stamps.  They are nearly in order already.  */
static void
yyglr_sort_parses (yyglr_t *yyglr, int *yynewest)
{
  int yylast = *yynewest;
  int yynext;
  while ((yynext = YYGLR_PARSE (yylast)->yyolder) != YYGLR_NONE)
    if (YYGLR_PARSE (yynext)->yystamp <= YYGLR_PARSE (yylast)->yystamp)
      yylast = yynext;
    else
      {
        int *yyplace = yynewest;
        YYGLR_PARSE (yylast)->yyolder = YYGLR_PARSE (yynext)->yyolder;
        while (YYGLR_PARSE (yynext)->yystamp <= YYGLR_PARSE (*yyplace)->yystamp)
          yyplace = &YYGLR_PARSE (*yyplace)->yyolder;
        YYGLR_PARSE (yynext)->yyolder = *yyplace;
        *yyplace = yynext;
      }
}

@end
/* Settles among an edge's parses by %dprec and %merge, and opens it.  Returns 0 if they do not
   settle it, or if the phrase is part of itself and so has parses without end.  */
static int
yyglr_choose (yyglr_t *yyglr, int yyedge)
{
  int yyfirst, yybest, yyother;
  int yymerges = 0;
  int yyis_past_best = 0;
@if mergers
  yyglr_sort_parses (yyglr, &YYGLR_EDGE (yyedge)->yyparses);
@end
  yyglr->yyambiguous = yyedge;
  yybest = yyfirst = YYGLR_EDGE (yyedge)->yyparses;
  /* In the round in which all stacks die, each is dead before the next could join it.  */
  if (yyglr->yyphase == YYGLR_DYING && yyglr->yyfirst_edge <= yyedge)
    yyfirst = YYGLR_NONE;
  /* The highest %dprec comes first, so that a tie among the losers does not count.  */
  for (yyother = yyfirst; yyother != YYGLR_NONE; yyother = YYGLR_PARSE (yyother)->yyolder)
    if (yyglr_dprecs[YYGLR_PARSE (yybest)->yyslot] < yyglr_dprecs[YYGLR_PARSE (yyother)->yyslot])
      yybest = yyother;
  yyglr->yyrivals[0] = yyglr->yyrivals[1] = yybest;
  for (yyother = yyfirst; yyother != YYGLR_NONE; yyother = YYGLR_PARSE (yyother)->yyolder)
    {
      const int yyours = YYGLR_PARSE (yybest)->yyslot;
      const int yytheirs = YYGLR_PARSE (yyother)->yyslot;
      yyis_past_best |= yyother == yybest;
      if (yyother == yybest)
        continue;
      yyglr->yyrivals[!yyis_past_best] = yybest;
      yyglr->yyrivals[yyis_past_best] = yyother;
      if (yyglr_dprecs[yyours] == yyglr_dprecs[yytheirs])
        {
          if (yyglr_mergers[yyours] == 0 || yyglr_mergers[yyours] != yyglr_mergers[yytheirs])
            return 0;
          yymerges = 1;
        }
      else if (yyglr_dprecs[yytheirs] == 0)
        return 0;
    }
  if (YYGLR_EDGE (yyedge)->yyopen)
    return 0;
  YYGLR_EDGE (yyedge)->yyopen = 1;
  yyglr_add_frame (yyglr, yyedge, yybest, YYGLR_PARSE (yybest)->yychildren, yymerges);
  return 1;
}

/* The instance of an edge on top of the parser's stack.  A new one has the edge's own cell.  */
static int
yyglr_instance (yyglr_t *yyglr, yyglr_edge_t *yysymbol)
{
  yyglr_instance_t yynew = { yyglr->yycontext, yysymbol->yycell, yysymbol->yyinstances };
  int yycount = 0;
  int yyi;
  for (yyi = yysymbol->yyinstances; yyi != YYGLR_NONE; yyi = YYGLR_INSTANCE (yyi)->yyolder)
    if (YYGLR_INSTANCE (yyi)->yybelow == yyglr->yycontext || ++yycount == YYGLR_MOST_INSTANCES)
      return yyi;
  *YYGLR_INSTANCE (yyglr->yyinstances.yycount) = yynew;
  return yysymbol->yyinstances = yyglr->yyinstances.yycount++;
}

static yyglr_request_t
yyglr_enter (yyglr_t *yyglr, int yyedge)
{
  yyglr_edge_t *yysymbol = YYGLR_EDGE (yyedge);
  int yyborrows = yyglr->yyphase == YYGLR_ASKING || yyglr->yyphase == YYGLR_LOCATING;
  int yyinstance = yyglr->yymerging == 0 ? YYGLR_NONE : yyglr_instance (yyglr, yysymbol);
  yyglr->yycell = yyinstance == YYGLR_NONE ? yysymbol->yycell : YYGLR_INSTANCE (yyinstance)->yycell;
  if (yyglr->yycell != YYGLR_NONE || yyglr->yyphase == YYGLR_ASKING)
    {
      yyglr->yycontext = yyinstance;
      yyglr->yyoperand = YYGLR_NODE (yysymbol->yyupper)->yystate;
      yyglr->yyreused = yyborrows || yyglr->yymerging != 0;
      yyglr->yyborrowed += yyborrows;
      yyglr->yyposition = YYGLR_NODE (yysymbol->yylower)->yyposition;
      yyglr->yytokens = YYGLR_NODE (yysymbol->yyupper)->yyposition - yyglr->yyposition;
      return YYGLR_LOAD;
    }
  if (yyborrows)
    yyglr_add_frame (yyglr, yyedge, yysymbol->yyfirst_parse, YYGLR_PARSE (yysymbol->yyfirst_parse)->yychildren, 0);
  else if (yyglr_choose (yyglr, yyedge))
    {
      yyglr_frame_t *yyframe = YYGLR_FRAME (yyglr->yyframes.yycount - 1);
      if (yyinstance == YYGLR_NONE)
        yyglr->yycontext = -1 - yyglr->yycells;
      yyframe->yybelow = yyglr->yycontext;
      yyframe->yyinstance = yyinstance;
    }
  /* The message needs the phrase's location.  */
  else if (!yyglr_start_replay (yyglr, YYGLR_LOCATING, YYGLR_NONE, yyglr_prepend (yyglr, yyedge, YYGLR_NONE), 0))
    return YYGLR_EXHAUSTED;
  return YYGLR_BUSY;
}

/* The children of the frame's parse are on the stack, or have been reduced.  */
static yyglr_request_t
yyglr_leave (yyglr_t *yyglr, yyglr_frame_t *yyframe)
{
  const yyglr_parse_t *yychosen = YYGLR_PARSE (yyframe->yychosen);
  int yyslot = yychosen->yyslot;
  int yynext = yyframe->yymerges ? yychosen->yyolder : YYGLR_NONE;
  switch (yyframe->yystage++)
    {
    case YYGLR_REDUCING:
      yyglr->yyoperand = yyslot;
      yyglr->yycell = yychosen->yylookahead;
      if (yyglr->yyphase == YYGLR_LOCATING)
        yyglr->yyborrowed += 1 - YY_CAST (int, yylr_lengths[yyslot]);
      /* A predicate has had its say.  */
      return yyglr->yyphase == YYGLR_LOCATING || yyglr_reaches[yyslot] != 0 ? YYGLR_PASS : YYGLR_REDUCE;
    case YYGLR_MERGING:
      yyglr->yyoperand = YY_CAST (int, yyglr_mergers[yyslot]);
      yyglr->yycell = yyframe->yyheld;
      return yyframe->yyheld == YYGLR_NONE ? YYGLR_BUSY : YYGLR_MERGE;
    default:
      break;
    }
  while (yynext != YYGLR_NONE && yyglr_dprecs[YYGLR_PARSE (yynext)->yyslot] != yyglr_dprecs[yyslot])
    yynext = YYGLR_PARSE (yynext)->yyolder;
  if (yynext != YYGLR_NONE)
    {
      yyframe->yychosen = yynext;
      yyframe->yychildren = YYGLR_PARSE (yynext)->yychildren;
      yyframe->yystage = YYGLR_REDUCING;
      yyglr->yycontext = yyframe->yybelow;
      yyglr->yycell = yyframe->yyheld = yyglr->yycells++;
      return YYGLR_SAVE;
    }
  --yyglr->yyframes.yycount;
  yyglr->yymerging -= yyframe->yymerges;
  YYGLR_EDGE (yyframe->yyedge)->yyopen = 0;
  if (yyframe->yyinstance == YYGLR_NONE)
    return YYGLR_BUSY;
  /* Another parse may share this instance, whose action runs only once.  */
  yyglr->yycontext = yyframe->yyinstance;
  yyglr->yycell = YYGLR_INSTANCE (yyframe->yyinstance)->yycell = yyglr->yycells++;
  return YYGLR_COPY;
}

static yyglr_request_t
yyglr_replay (yyglr_t *yyglr)
{
  yyglr_frame_t *yyframe = YYGLR_FRAME (yyglr->yyframes.yycount - 1);
  int yyphase = yyglr->yyphase;
  if (yyglr->yyunsaved != 0)
    {
      yyglr_edge_t *yyhighest = YYGLR_EDGE (YYGLR_NODE (yyglr->yyceiling)->yyoldest);
      --yyglr->yyunsaved;
      yyglr->yyceiling = yyhighest->yylower;
      yyglr->yycell = yyhighest->yycell = yyglr->yycells++;
      return YYGLR_SAVE;
    }
  if (yyframe->yychildren != YYGLR_NONE)
    {
      const yyglr_link_t *yychild = YYGLR_LINK (yyframe->yychildren);
      yyframe->yychildren = yychild->yyrest;
      return yyglr_enter (yyglr, yychild->yyedge);
    }
  if (yyframe->yyedge != YYGLR_NONE)
    return yyglr_leave (yyglr, yyframe);
  if (yyphase == YYGLR_LOCATING)
    return YYGLR_AMBIGUOUS;
  yyglr->yycell = yyglr->yytoken_cell;
  if (yyphase == YYGLR_ASKING)
    {
      yyglr->yyphase = YYGLR_ASKED;
      yyglr->yyrejected = 0;
      yyglr->yyoperand = YYGLR_PARSE (YYGLR_TASK (yyglr->yytasks.yycount - 1)->yyparse_due)->yyslot;
      return YYGLR_REDUCE;
    }
  yyglr->yyphase = YYGLR_IDLE;
  return yyphase == YYGLR_JOINING ? YYGLR_JOINED : YYGLR_DEAD;
}
