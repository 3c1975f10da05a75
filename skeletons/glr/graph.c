@# The engine's data.
enum { YYNONE = -1 };

/* A state that some stack reached.  A round is the work on one token.  */
typedef struct
{
  int yystate;
  int yyround;      /* 0 for what was on the parser's stack.  */
  int yynewest;     /* Of the edges that lead down from here.  */
  int yyoldest;
  int yyentering;   /* The newest edge that a reduction made into here.  */
  int yyways;       /* Down to the bottom: 1, or 2 for several, or 0 if not known yet.  */
  int yyposition;   /* The tokens so far.  Only debugging keeps it right.  */
} yyglr_node_t;

/* A symbol between two nodes.  */
typedef struct
{
  int yyupper;
  int yylower;
  int yyolder;      /* The next edge from yyupper.  */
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
   same phrase if different stacks lie below it.  Past YYMOST_INSTANCES they share one, which keeps
   the number of actions polynomial.  */
enum { YYMOST_INSTANCES = 8 };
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

typedef struct
{
  void *yyitems;
  int yycount;
  int yyroom;
} yyglr_pool_t;

/* From YYASKING on, the engine replays.  */
enum { YYIDLE, YYSEARCHING, YYPROBING, YYANSWERED, YYASKING, YYASKED, YYJOINING, YYDYING, YYLOCATING };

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
  int yytoken_cell;
  int yyround;
  int yyfirst_top;  /* The nodes that the round began with.  */
  int yyend_of_tops;
  int yyfirst_node; /* The first that a reduction of this round can have made.  */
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
} yyglr_t;

#define YY_ITEM(Type, Pool, Index) (YY_CAST (Type *, yyglr->Pool.yyitems) + (Index))
#define YY_NODE(Index) YY_ITEM (yyglr_node_t, yynodes, Index)
#define YY_EDGE(Index) YY_ITEM (yyglr_edge_t, yyedges, Index)
#define YY_LINK(Index) YY_ITEM (yyglr_link_t, yylinks, Index)
#define YY_PARSE(Index) YY_ITEM (yyglr_parse_t, yyparses, Index)
#define YY_TASK(Index) YY_ITEM (yyglr_task_t, yytasks, Index)
#define YY_SHIFT(Index) YY_ITEM (yyglr_shift_t, yyshifts, Index)
#define YY_FRAME(Index) YY_ITEM (yyglr_frame_t, yyframes, Index)
#define YY_INSTANCE(Index) YY_ITEM (yyglr_instance_t, yyinstances, Index)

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
}

static int
yyglr_enlarge (yyglr_pool_t *yypool, size_t yysize)
{
  size_t yyroom = yypool->yyroom == 0 ? 32 : 2 * YY_CAST (size_t, yypool->yyroom);
  void *yyitems = YY_NULLPTR;
  if (yyroom <= 0x40000000 && yyroom <= ~YY_CAST (size_t, 0) / yysize)
    yyitems = YYMALLOC (yyroom * yysize);
  if (!yyitems)
    return 0;
  if (yypool->yyitems)
    memcpy (yyitems, yypool->yyitems, YY_CAST (size_t, yypool->yycount) * yysize);
  yyglr_release (yypool);
  yypool->yyitems = yyitems;
  yypool->yyroom = YY_CAST (int, yyroom);
  return 1;
}

#define YY_HAS_ROOM(Type, Pool) \
  (yyglr->Pool.yycount + 2 <= yyglr->Pool.yyroom || yyglr_enlarge (&yyglr->Pool, sizeof (Type)))

/* Makes room for two more items of each kind.  It may move them all.  */
static int
yyglr_has_room (yyglr_t *yyglr)
{
  return YY_HAS_ROOM (yyglr_node_t, yynodes) && YY_HAS_ROOM (yyglr_edge_t, yyedges)
         && YY_HAS_ROOM (yyglr_link_t, yylinks) && YY_HAS_ROOM (yyglr_parse_t, yyparses)
         && YY_HAS_ROOM (yyglr_task_t, yytasks) && YY_HAS_ROOM (yyglr_shift_t, yyshifts)
         && YY_HAS_ROOM (yyglr_frame_t, yyframes) && YY_HAS_ROOM (yyglr_instance_t, yyinstances);
}

static int
yyglr_add_node (yyglr_t *yyglr, int yystate, int yyround)
{
  yyglr_node_t yynode = { yystate, yyround, YYNONE, YYNONE, YYNONE, yyround == 0, 0 };
  yynode.yyposition = yyglr->yyfirst_position + (yyround == 0 ? 0 : yyround - 1);
  *YY_NODE (yyglr->yynodes.yycount) = yynode;
  return yyglr->yynodes.yycount++;
}

/* No path has the edge until it is attached.  */
static int
yyglr_add_edge (yyglr_t *yyglr, int yyupper, int yylower, int yycell)
{
  yyglr_edge_t yyedge = { yyupper, yylower, YYNONE, YYNONE, YYNONE, YYNONE, YYNONE, yycell, YYNONE, 0 };
  *YY_EDGE (yyglr->yyedges.yycount) = yyedge;
  return yyglr->yyedges.yycount++;
}

static void
yyglr_attach (yyglr_t *yyglr, int yyedge)
{
  yyglr_node_t *yynode = YY_NODE (YY_EDGE (yyedge)->yyupper);
  YY_EDGE (yyedge)->yyolder = yynode->yynewest;
  yynode->yynewest = yyedge;
  if (yynode->yyoldest == YYNONE)
    yynode->yyoldest = yyedge;
}

static int
yyglr_prepend (yyglr_t *yyglr, int yyedge, int yyrest)
{
  yyglr_link_t yylink = { yyedge, yyrest };
  *YY_LINK (yyglr->yylinks.yycount) = yylink;
  return yyglr->yylinks.yycount++;
}

/* Before going down from a node.  */
static void
yyglr_reach_below (yyglr_t *yyglr, int yynode)
{
  if (yynode != yyglr->yyfloor)
    return;
  yyglr->yyfloor = yyglr_add_node (yyglr, yyglr->yytop[- ++yyglr->yyunsaved], 0);
  yyglr_attach (yyglr, yyglr_add_edge (yyglr, yynode, yyglr->yyfloor, YYNONE));
  if (0 < yyglr->yyheight && yyglr->yyheight < yyglr->yystarts.yyroom)
    YY_NODE (yyglr->yyfloor)->yyposition = *YY_ITEM (int, yystarts, yyglr->yyheight--);
}

/* Whether just one stack ends in a node.  Its round is over, so the answer is kept.  */
static int
yyglr_is_single (yyglr_t *yyglr, int yytop)
{
  yyglr_node_t *yynode = YY_NODE (yytop);
  int yyways;
  while (yynode->yyways == 0 && yynode->yynewest == yynode->yyoldest)
    yynode = YY_NODE (YY_EDGE (yynode->yyoldest)->yylower);
  if (yynode->yyways == 0)
    yynode->yyways = 2;
  yyways = yynode->yyways;
  for (yynode = YY_NODE (yytop); yynode->yyways == 0; yynode = YY_NODE (YY_EDGE (yynode->yyoldest)->yylower))
    yynode->yyways = yyways;
  return yyways == 1;
}
