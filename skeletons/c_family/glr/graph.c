@# The engine's data.
enum { YYGLR_NONE = -1 };

/* A state that some stack reached.  A round is the work on one token.  */
typedef struct
{
  int yystate;
  int yyround;      /* 0 for what was on the parser's stack.  */
  int yynewest;     /* Of the edges that lead down from here.  */
  int yyoldest;
  int yyentering;   /* The newest edge that a reduction made into here.  */
  int yysibling;    /* The node that a reduction of the same round made before this one.  */
  int yyways;       /* Down to the bottom: 1, or 2 for several, or 0 if not known yet.  */
  int yyposition;   /* The tokens so far.  Only debugging keeps it right.  */
} yyglr_node_t;

/* A symbol between two nodes.  */
typedef struct
{
  int yyupper;
  int yylower;
  int yyolder;      /* The next edge from yyupper.  */
  int yyolder_empty; /* The next such edge whose phrase has no token.  */
  int yybeside;     /* The next edge into yylower.  */
  int yyparses;     /* The newest way to derive the symbol.  */
  int yyfirst_parse; /* The oldest, which is never part of itself.  */
  int yyuser;       /* The newest parse that ends with this edge.  */
  int yycell;       /* Where its value is, if it is a token or was on the parser's stack.  */
  int yyinstances;  /* The newest.  */
  int yyopen;       /* Whether its replay has begun and not ended.  */
} yyglr_edge_t;

/* Lists of edges run from left to right, and share their tails.  */
typedef struct
{
  int yyedge;
  int yyrest;
} yyglr_link_t;

/* A reduction whose action is put off.  */
typedef struct
{
  int yyslot;
  int yychildren;
  int yylower;
  int yylookahead;  /* The cell of the token that its stack had seen by then.  */
  int yyolder;      /* The next parse of the same edge.  */
  int yyedge;
  int yystamp;      /* When it last got a new way to be derived.  */
} yyglr_parse_t;

/* What one stack has yet to do: to carry out yyparse_due, or else to act in yynode.  */
typedef struct
{
  int yynode;
  int yyedge;       /* How it came to yynode.  */
  int yyparse_due;
  int yyrank;       /* Stacks take turns in the order in which they split off.  */
  int yylookahead;
} yyglr_task_t;

typedef struct
{
  int yynode;
  int yytarget;
  int yyrank;
} yyglr_shift_t;

/* An edge on one particular stack.  The parses that %merge joins get values of their own for the
   same phrase if different stacks lie below it.  Past YYGLR_MOST_INSTANCES they share one, which keeps
   the number of actions polynomial.  */
enum { YYGLR_MOST_INSTANCES = 8 };
typedef struct
{
  int yybelow;      /* An instance, or a negative number for a whole stack.  */
  int yycell;
  int yyolder;
} yyglr_instance_t;

/* An edge that is being replayed.  */
typedef struct
{
  int yyedge;
  int yychosen;
  int yychildren;   /* Those of yychosen that are still to come.  */
  int yystage;
  int yymerges;     /* Whether further parses are to be merged with this one.  */
  int yyheld;       /* The cell with the value of the parses before.  */
  int yybelow;
  int yyinstance;   /* If it is part of a merge.  */
} yyglr_frame_t;

@if scouts
/* For the scout: a shift or a reduction, and the state that it pushes.  */
typedef struct
{
  int yystate;
  int yybelow;      /* The step that pushed the state under this one.  */
  int yybefore;     /* The step that the same stack took before.  */
  int yyslot;       /* YYGLR_NONE for a shift.  */
  int yycell;       /* The token that is shifted, or the lookahead that the reduction has seen.  */
  int yyentering;   /* The newest reduction that pushed a state onto this one.  */
  int yybeside;     /* The one before it that pushed a state onto yybelow.  */
} yyglr_step_t;

typedef struct
{
  int yystep;       /* Its last.  */
  int yylookahead;
} yyglr_stack_t;

enum { YYGLR_MOST_SCOUTED = 16 }; /* Stacks.  */

@end
typedef struct
{
  void *yyitems;
  int yycount;
  int yyroom;
} yyglr_pool_t;

/* From YYGLR_ASKING on, the engine replays.  */
enum
{
  YYGLR_IDLE, YYGLR_SCOUTING, YYGLR_RETRACING, YYGLR_SEARCHING, YYGLR_PROBING, YYGLR_ANSWERED,
  YYGLR_ASKING, YYGLR_ASKED, YYGLR_JOINING, YYGLR_DYING, YYGLR_LOCATING
};

typedef struct
{
  /* What passes between the engine and the parser.  */
  int yyphase;
  int yyoperand;
  int yycell;
  int yytoken;
  int yyrejected;   /* The parser sets this when a predicate fails.  */
  int yyborrowed;   /* How many items on top of its stack are copies that own nothing.  */
  int yyreused;     /* Whether the cell to be loaded may be wanted again.  */
  int yyposition;   /* The tokens on the parser's stack, if it is compiled for debugging.  */
  int yytokens;     /* Those in the cell to be loaded.  */
@if lac
  unsigned char yyexpected[YYNTOKENS]; /* When no stack is left.  */
@end

  const yy_state_t *yytop;
  int yyfloor;      /* The lowest node.  The parser's stack joins the graph as far as it is needed.  */
  int yyunsaved;    /* How many of its items have joined and are still on that stack.  */
  int yyceiling;    /* The node above the highest of those.  */
  int yycells;
  int yyscouted;    /* The first so many cells hold the tokens that the scout has read.  */
  int yytoken_cell;
  int yyround;
  int yyfirst_top;  /* The nodes that the round began with.  */
  int yyend_of_tops;
  int yynewest_node; /* Of those that the reductions of this round have made.  */
  int yyfirst_edge;
  int yyranks;
  int yymerging;    /* How many frames merge.  */
  int yycontext;    /* Within a merge, the instance on top of the parser's stack.  */
  int yyheight;     /* Of the floor on the parser's stack.  */
  int yyfirst_position;
  int yyclock;
  int yyambiguous;  /* An edge,  */
  int yyrivals[2];  /* and two of its parses.  */
  yyglr_task_t yylast_dead;
  yyglr_pool_t yynodes, yyedges, yylinks, yyparses, yytasks, yyshifts, yyframes, yyinstances, yystarts;
  int yyspare;      /* So many more calls of yyglr_has_room are sure to find room.  */
  size_t yymemory;  /* The bytes that the pools take.  */
@if scouts

  yyglr_pool_t yysteps;
  int yyfirst_step; /* Of this round.  */
  int yynext_step;  /* For the parser to take.  */
  int yyempty_phrases; /* In this round.  */
  int yywaiting_count, yyshifting_count;
  yyglr_stack_t yywaiting[YYGLR_MOST_SCOUTED]; /* Those that have yet to act on the token.  */
  yyglr_shift_t yyshifting[YYGLR_MOST_SCOUTED];
@end
} yyglr_t;

#define YYGLR_ITEM(Type, Pool, Index) (YY_CAST (Type *, yyglr->Pool.yyitems) + (Index))
#define YYGLR_NODE(Index) YYGLR_ITEM (yyglr_node_t, yynodes, Index)
#define YYGLR_EDGE(Index) YYGLR_ITEM (yyglr_edge_t, yyedges, Index)
#define YYGLR_LINK(Index) YYGLR_ITEM (yyglr_link_t, yylinks, Index)
#define YYGLR_PARSE(Index) YYGLR_ITEM (yyglr_parse_t, yyparses, Index)
#define YYGLR_TASK(Index) YYGLR_ITEM (yyglr_task_t, yytasks, Index)
#define YYGLR_SHIFT(Index) YYGLR_ITEM (yyglr_shift_t, yyshifts, Index)
#define YYGLR_STEP(Index) YYGLR_ITEM (yyglr_step_t, yysteps, Index)
#define YYGLR_FRAME(Index) YYGLR_ITEM (yyglr_frame_t, yyframes, Index)
#define YYGLR_INSTANCE(Index) YYGLR_ITEM (yyglr_instance_t, yyinstances, Index)

static void
yyglr_init (yyglr_t *yyglr)
{
  memset (yyglr, 0, sizeof *yyglr);
}

static void
yyglr_release (const yyglr_pool_t *yypool)
{
  if (yypool->yyitems)
    YYFREE (yypool->yyitems);
}

static void
yyglr_free (yyglr_t *yyglr)
{
  yyglr_release (&yyglr->yynodes);
  yyglr_release (&yyglr->yyedges);
  yyglr_release (&yyglr->yylinks);
  yyglr_release (&yyglr->yyparses);
  yyglr_release (&yyglr->yytasks);
  yyglr_release (&yyglr->yyshifts);
  yyglr_release (&yyglr->yyframes);
  yyglr_release (&yyglr->yyinstances);
  yyglr_release (&yyglr->yystarts);
@if scouts
  yyglr_release (&yyglr->yysteps);
@end
}

static int
yyglr_enlarge (yyglr_t *yyglr, yyglr_pool_t *yypool, size_t yysize)
{
  const size_t yylimit = YYMAXGRAPH;
  const size_t yyold = YY_CAST (size_t, yypool->yyroom);
  const size_t yyroom = yyold == 0 ? 128 : 2 * yyold;
  void *yyitems = YY_NULLPTR;
  if (yyroom <= 0x40000000 && yyroom - yyold <= (yylimit - yyglr->yymemory) / yysize)
    yyitems = YYMALLOC (yyroom * yysize);
  if (!yyitems)
    return 0;
  yyglr->yymemory += (yyroom - yyold) * yysize;
  if (yypool->yyitems)
    memcpy (yyitems, yypool->yyitems, YY_CAST (size_t, yypool->yycount) * yysize);
  yyglr_release (yypool);
  yypool->yyitems = yyitems;
  yypool->yyroom = YY_CAST (int, yyroom);
  return 1;
}

static int
yyglr_reserve (yyglr_t *yyglr, yyglr_pool_t *yypool, size_t yysize)
{
  if (yypool->yyroom - yypool->yycount < 32 && !yyglr_enlarge (yyglr, yypool, yysize))
    return 0;
  if ((yypool->yyroom - yypool->yycount) / 2 - 1 < yyglr->yyspare)
    yyglr->yyspare = (yypool->yyroom - yypool->yycount) / 2 - 1;
  return 1;
}

#define YYGLR_HAS_ROOM(Type, Pool) yyglr_reserve (yyglr, &yyglr->Pool, sizeof (Type))

static int
yyglr_make_room (yyglr_t *yyglr)
{
  yyglr->yyspare = 0x40000000;
  if (YYGLR_HAS_ROOM (yyglr_node_t, yynodes) && YYGLR_HAS_ROOM (yyglr_edge_t, yyedges)
      && YYGLR_HAS_ROOM (yyglr_link_t, yylinks) && YYGLR_HAS_ROOM (yyglr_parse_t, yyparses)
      && YYGLR_HAS_ROOM (yyglr_task_t, yytasks) && YYGLR_HAS_ROOM (yyglr_shift_t, yyshifts)
      && YYGLR_HAS_ROOM (yyglr_frame_t, yyframes) && YYGLR_HAS_ROOM (yyglr_instance_t, yyinstances))
    return 1;
  return yyglr->yyspare = 0;
}

/* Makes room for two more items of each kind.  It may move them all.  */
static YYLR_INLINE int
yyglr_has_room (yyglr_t *yyglr)
{
  return 0 < yyglr->yyspare-- || yyglr_make_room (yyglr);
}

static int
yyglr_add_node (yyglr_t *yyglr, int yystate, int yyround)
{
  yyglr_node_t yynode = { yystate, yyround, YYGLR_NONE, YYGLR_NONE, YYGLR_NONE, YYGLR_NONE, yyround == 0, 0 };
  yynode.yyposition = yyglr->yyfirst_position + (yyround == 0 ? 0 : yyround - 1);
  *YYGLR_NODE (yyglr->yynodes.yycount) = yynode;
  return yyglr->yynodes.yycount++;
}

/* No path has the edge until it is attached.  */
static int
yyglr_add_edge (yyglr_t *yyglr, int yyupper, int yylower, int yycell)
{
  yyglr_edge_t yyedge = { yyupper, yylower, YYGLR_NONE, YYGLR_NONE, YYGLR_NONE, YYGLR_NONE, YYGLR_NONE,
                          YYGLR_NONE, yycell, YYGLR_NONE, 0 };
  *YYGLR_EDGE (yyglr->yyedges.yycount) = yyedge;
  return yyglr->yyedges.yycount++;
}

static void
yyglr_attach (yyglr_t *yyglr, int yyedge)
{
  yyglr_node_t *yynode = YYGLR_NODE (YYGLR_EDGE (yyedge)->yyupper);
  const int yyolder = YYGLR_EDGE (yyedge)->yyolder = yynode->yynewest;
  yynode->yynewest = yyedge;
  if (yyolder == YYGLR_NONE)
    yynode->yyoldest = yyedge;
  else if (YYGLR_NODE (YYGLR_EDGE (yyolder)->yylower)->yyround == yynode->yyround)
    YYGLR_EDGE (yyedge)->yyolder_empty = yyolder;
  else
    YYGLR_EDGE (yyedge)->yyolder_empty = YYGLR_EDGE (yyolder)->yyolder_empty;
}

static int
yyglr_prepend (yyglr_t *yyglr, int yyedge, int yyrest)
{
  yyglr_link_t yylink = { yyedge, yyrest };
  *YYGLR_LINK (yyglr->yylinks.yycount) = yylink;
  return yyglr->yylinks.yycount++;
}

/* Before going down from a node.  */
static void
yyglr_reach_below (yyglr_t *yyglr, int yynode)
{
  if (yynode != yyglr->yyfloor)
    return;
  yyglr->yyfloor = yyglr_add_node (yyglr, YYLR_CODE (yyglr->yytop[- ++yyglr->yyunsaved]), 0);
  yyglr_attach (yyglr, yyglr_add_edge (yyglr, yynode, yyglr->yyfloor, YYGLR_NONE));
  if (0 < yyglr->yyheight && yyglr->yyheight < yyglr->yystarts.yyroom)
    YYGLR_NODE (yyglr->yyfloor)->yyposition = *YYGLR_ITEM (int, yystarts, yyglr->yyheight--);
}

/* Whether just one stack ends in a node.  Its round is over, so the answer is kept.  */
static int
yyglr_is_single (yyglr_t *yyglr, int yytop)
{
  yyglr_node_t *yynode = YYGLR_NODE (yytop);
  int yyways;
  while (yynode->yyways == 0 && yynode->yynewest == yynode->yyoldest)
    yynode = YYGLR_NODE (YYGLR_EDGE (yynode->yyoldest)->yylower);
  if (yynode->yyways == 0)
    yynode->yyways = 2;
  yyways = yynode->yyways;
  for (yynode = YYGLR_NODE (yytop); yynode->yyways == 0; yynode = YYGLR_NODE (YYGLR_EDGE (yynode->yyoldest)->yylower))
    yynode->yyways = yyways;
  return yyways == 1;
}
