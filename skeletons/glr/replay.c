@# Running the actions that were put off, on the parser's own stack.
enum { YYREDUCING, YYMERGING, YYLEAVING };

static void
yyglr_add_frame (yyglr_t *yyglr, int yyedge, int yychosen, int yychildren, int yymerges)
{
  yyglr_frame_t yyframe = { yyedge, yychosen, yychildren, YYREDUCING, yymerges, YYNONE, YYNONE, YYNONE };
  *YY_FRAME (yyglr->yyframes.yycount++) = yyframe;
  yyglr->yymerging += yymerges;
}

/* The parser is to push yycount edges that lie below yynode, or all for YYNONE, and then yyedges.  */
static int
yyglr_start_replay (yyglr_t *yyglr, int yyphase, int yynode, int yyedges, int yycount)
{
  int yyall = yycount == YYNONE;
  for (; yyall ? yynode != yyglr->yyfloor : 0 < yycount; --yycount)
    {
      int yyedge;
      if (!yyglr_has_room (yyglr))
        return 0;
      yyglr_reach_below (yyglr, yynode);
      /* The last stack to come this way, unless empty phrases could lead that one in a circle.  */
      yyedge = YY_NODE (yynode)->yynewest;
      if (YY_NODE (YY_EDGE (yyedge)->yylower)->yyround == YY_NODE (yynode)->yyround)
        yyedge = YY_NODE (yynode)->yyoldest;
      yyedges = yyglr_prepend (yyglr, yyedge, yyedges);
      yynode = YY_EDGE (yyedge)->yylower;
    }
  yyglr->yyphase = yyphase;
  yyglr->yyframes.yycount = yyglr->yymerging = 0;
  yyglr_add_frame (yyglr, YYNONE, YYNONE, yyedges, 0);
  return 1;
}

@if mergers
/* Sorts an edge's parses by their stamps.  They are nearly in order already.  */
static void
yyglr_sort_parses (yyglr_t *yyglr, int *yynewest)
{
  int yylast = *yynewest;
  int yynext;
  while ((yynext = YY_PARSE (yylast)->yyolder) != YYNONE)
    if (YY_PARSE (yynext)->yystamp <= YY_PARSE (yylast)->yystamp)
      yylast = yynext;
    else
      {
        int *yyplace = yynewest;
        YY_PARSE (yylast)->yyolder = YY_PARSE (yynext)->yyolder;
        while (YY_PARSE (yynext)->yystamp <= YY_PARSE (*yyplace)->yystamp)
          yyplace = &YY_PARSE (*yyplace)->yyolder;
        YY_PARSE (yynext)->yyolder = *yyplace;
        *yyplace = yynext;
      }
}

@end
/* Settles among an edge's parses by %dprec and %merge, and opens it.  Returns 0 if they do not
   settle it, or if the phrase is part of itself and so has parses without end.  */
static int
yyglr_choose (yyglr_t *yyglr, int yyedge)
{
  int yybest, yyother;
  int yymerges = 0;
@if mergers
  yyglr_sort_parses (yyglr, &YY_EDGE (yyedge)->yyparses);
@end
  yyglr->yyambiguous = yyedge;
  yyglr->yyrivals[0] = yyglr->yyrivals[1] = yybest = YY_EDGE (yyedge)->yyparses;
  yyother = YY_PARSE (yybest)->yyolder;
  /* In the round in which all stacks die, each is dead before the next could join it.  */
  if (yyglr->yyphase == YYDYING && yyglr->yyfirst_edge <= yyedge)
    yyother = YYNONE;
  for (; yyother != YYNONE; yyother = YY_PARSE (yyother)->yyolder)
    {
      int yyours = YY_PARSE (yyglr->yyrivals[0] = yybest)->yyslot;
      int yytheirs = YY_PARSE (yyglr->yyrivals[1] = yyother)->yyslot;
      if (yydprec[yyours] == yydprec[yytheirs])
        {
          if (yymerger[yyours] == 0 || yymerger[yyours] != yymerger[yytheirs])
            return 0;
          yymerges = 1;
        }
      else if (yydprec[yyours] == 0 || yydprec[yytheirs] == 0)
        return 0;
      else if (yydprec[yyours] < yydprec[yytheirs])
        yybest = yyother, yymerges = 0;
    }
  if (YY_EDGE (yyedge)->yyopen)
    return 0;
  YY_EDGE (yyedge)->yyopen = 1;
  yyglr_add_frame (yyglr, yyedge, yybest, YY_PARSE (yybest)->yychildren, yymerges);
  return 1;
}

/* The instance of an edge on top of the parser's stack.  A new one has the edge's own cell.  */
static int
yyglr_instance (yyglr_t *yyglr, yyglr_edge_t *yysymbol)
{
  yyglr_instance_t yynew = { yyglr->yycontext, yysymbol->yycell, yysymbol->yyinstances };
  int yycount = 0;
  int yyi;
  for (yyi = yysymbol->yyinstances; yyi != YYNONE; yyi = YY_INSTANCE (yyi)->yyolder)
    if (YY_INSTANCE (yyi)->yybelow == yyglr->yycontext || ++yycount == YYMOST_INSTANCES)
      return yyi;
  *YY_INSTANCE (yyglr->yyinstances.yycount) = yynew;
  return yysymbol->yyinstances = yyglr->yyinstances.yycount++;
}

static yyglr_request_t
yyglr_enter (yyglr_t *yyglr, int yyedge)
{
  yyglr_edge_t *yysymbol = YY_EDGE (yyedge);
  int yyborrows = yyglr->yyphase == YYASKING || yyglr->yyphase == YYLOCATING;
  int yyinstance = yyglr->yymerging == 0 ? YYNONE : yyglr_instance (yyglr, yysymbol);
  yyglr->yycell = yyinstance == YYNONE ? yysymbol->yycell : YY_INSTANCE (yyinstance)->yycell;
  if (yyglr->yycell != YYNONE || yyglr->yyphase == YYASKING)
    {
      yyglr->yycontext = yyinstance;
      yyglr->yyoperand = YY_NODE (yysymbol->yyupper)->yystate;
      yyglr->yyreused = yyborrows || yyglr->yymerging != 0;
      yyglr->yyborrowed += yyborrows;
      yyglr->yyposition = YY_NODE (yysymbol->yylower)->yyposition;
      yyglr->yytokens = YY_NODE (yysymbol->yyupper)->yyposition - yyglr->yyposition;
      return YYGLR_LOAD;
    }
  if (yyborrows)
    yyglr_add_frame (yyglr, yyedge, yysymbol->yyfirst_parse, YY_PARSE (yysymbol->yyfirst_parse)->yychildren, 0);
  else if (yyglr_choose (yyglr, yyedge))
    {
      yyglr_frame_t *yyframe = YY_FRAME (yyglr->yyframes.yycount - 1);
      if (yyinstance == YYNONE)
        yyglr->yycontext = -1 - yyglr->yycells;
      yyframe->yybelow = yyglr->yycontext;
      yyframe->yyinstance = yyinstance;
    }
  /* The message needs the phrase's location.  */
  else if (!yyglr_start_replay (yyglr, YYLOCATING, YYNONE, yyglr_prepend (yyglr, yyedge, YYNONE), 0))
    return YYGLR_EXHAUSTED;
  return YYGLR_BUSY;
}

/* The children of the frame's parse are on the stack, or have been reduced.  */
static yyglr_request_t
yyglr_leave (yyglr_t *yyglr, yyglr_frame_t *yyframe)
{
  const yyglr_parse_t *yychosen = YY_PARSE (yyframe->yychosen);
  int yyslot = yychosen->yyslot;
  int yynext = yyframe->yymerges ? yychosen->yyolder : YYNONE;
  switch (yyframe->yystage++)
    {
    case YYREDUCING:
      yyglr->yyoperand = yyslot;
      yyglr->yycell = yychosen->yylookahead;
      if (yyglr->yyphase == YYLOCATING)
        yyglr->yyborrowed += 1 - YY_CAST (int, yyr2[yyslot]);
      /* A predicate has had its say.  */
      return yyglr->yyphase == YYLOCATING || yyreach[yyslot] != 0 ? YYGLR_PASS : YYGLR_REDUCE;
    case YYMERGING:
      yyglr->yyoperand = YY_CAST (int, yymerger[yyslot]);
      yyglr->yycell = yyframe->yyheld;
      return yyframe->yyheld == YYNONE ? YYGLR_BUSY : YYGLR_MERGE;
    default:
      break;
    }
  while (yynext != YYNONE && yydprec[YY_PARSE (yynext)->yyslot] != yydprec[yyslot])
    yynext = YY_PARSE (yynext)->yyolder;
  if (yynext != YYNONE)
    {
      yyframe->yychosen = yynext;
      yyframe->yychildren = YY_PARSE (yynext)->yychildren;
      yyframe->yystage = YYREDUCING;
      yyglr->yycontext = yyframe->yybelow;
      yyglr->yycell = yyframe->yyheld = yyglr->yycells++;
      return YYGLR_SAVE;
    }
  --yyglr->yyframes.yycount;
  yyglr->yymerging -= yyframe->yymerges;
  YY_EDGE (yyframe->yyedge)->yyopen = 0;
  if (yyframe->yyinstance == YYNONE)
    return YYGLR_BUSY;
  /* Another parse may share this instance, whose action runs only once.  */
  yyglr->yycontext = yyframe->yyinstance;
  yyglr->yycell = YY_INSTANCE (yyframe->yyinstance)->yycell = yyglr->yycells++;
  return YYGLR_COPY;
}

static yyglr_request_t
yyglr_replay (yyglr_t *yyglr)
{
  yyglr_frame_t *yyframe = YY_FRAME (yyglr->yyframes.yycount - 1);
  int yyphase = yyglr->yyphase;
  if (yyglr->yyunsaved != 0)
    {
      yyglr_edge_t *yyhighest = YY_EDGE (YY_NODE (yyglr->yyceiling)->yyoldest);
      --yyglr->yyunsaved;
      yyglr->yyceiling = yyhighest->yylower;
      yyglr->yycell = yyhighest->yycell = yyglr->yycells++;
      return YYGLR_SAVE;
    }
  if (yyframe->yychildren != YYNONE)
    {
      const yyglr_link_t *yychild = YY_LINK (yyframe->yychildren);
      yyframe->yychildren = yychild->yyrest;
      return yyglr_enter (yyglr, yychild->yyedge);
    }
  if (yyframe->yyedge != YYNONE)
    return yyglr_leave (yyglr, yyframe);
  if (yyphase == YYLOCATING)
    return YYGLR_AMBIGUOUS;
  yyglr->yycell = yyglr->yytoken_cell;
  if (yyphase == YYASKING)
    {
      yyglr->yyphase = YYASKED;
      yyglr->yyrejected = 0;
      yyglr->yyoperand = YY_PARSE (YY_TASK (yyglr->yytasks.yycount - 1)->yyparse_due)->yyslot;
      return YYGLR_REDUCE;
    }
  yyglr->yyphase = YYIDLE;
  return yyphase == YYJOINING ? YYGLR_JOINED : YYGLR_DEAD;
}
