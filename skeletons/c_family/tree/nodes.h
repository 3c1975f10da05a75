@# Making the nodes of `api.tree`, in C and in C++. run/node_tree.cpp defines them.
/* For each slot: the kind of its node, if it makes one, and where its parts start.  A part is three
   numbers: 1 for a symbol or 2 for an empty list, the kind of a node to hold it, and its field.  */
static const ${slot_kinds.type} yylr_slot_kinds[] =
{
${slot_kinds}
};

static const ${slot_parts.type} yylr_slot_parts[] =
{
${slot_parts}
};

static const ${rule_parts.type} yylr_parts[] =
{
${rule_parts}
};

/* The nodes of a symbol on the stack, which are siblings, by their indices.  0 is none.  */
typedef struct
{
  int yyfirst, yylast;
} yylr_run_t;

#ifdef __GNUC__
# define YYLR_HOT __inline__ __attribute__ ((__always_inline__))
#else
# define YYLR_HOT
#endif

typedef struct
{
  yynode *yynodes;
  int yycount, yyroom;
} yylr_arena_t;

/* One step of the parser has so many reductions at most, and makes so many nodes.  */
enum { YYLR_BATCH = 32, YYLR_BATCH_NODES = YYLR_BATCH * (${most_parts} + 1) + 1 };

/* Makes room for the nodes of one step.  Returns 0 if there is none.  */
static int
yylr_grow_arena (yylr_arena_t *yyarena)
{
  const int yyroom = yyarena->yyroom < 0x3FFF0000 - YYLR_BATCH_NODES ? 2 * (yyarena->yyroom + YYLR_BATCH_NODES) : 0;
  const size_t yysize = YY_CAST (size_t, yyroom) * sizeof (yynode);
  void *yynodes = yyroom && yysize / sizeof (yynode) == YY_CAST (size_t, yyroom) ? realloc (yyarena->yynodes, yysize) : YY_NULLPTR;
  if (!yynodes)
    return 0;
  yyarena->yynodes = YY_CAST (yynode *, yynodes);
  yyarena->yyroom = yyroom;
  return 1;
}
#define YYLR_HAS_ROOM(Arena) (!YYLR_UNLIKELY ((Arena)->yyroom - (Arena)->yycount < YYLR_BATCH_NODES) || yylr_grow_arena (Arena))

static YYLR_INLINE yylr_run_t
yylr_new_node (yylr_arena_t *yyarena, unsigned yykind, unsigned yybegin, unsigned yyend, unsigned yyis_token)
{
  yynode *yynew = yyarena->yynodes + yyarena->yycount;
  yylr_run_t yyrun;
  yynew->begin = yybegin;
  yynew->end = yyend;
  yynew->${node_member}kind = yykind & 0x1FFFF;
  yynew->${node_member}field = 0;
  yynew->is_token = yyis_token & 1;
  yynew->is_missing = yynew->is_error = 0;
  yynew->yyparent = yynew->yyfirst = yynew->yynext = 0;
  yyrun.yyfirst = yyrun.yylast = yyarena->yycount++;
  return yyrun;
}

static YYLR_INLINE yylr_run_t
yylr_join (yynode *yynodes, yylr_run_t yyleft, yylr_run_t yyright)
{
  if (!yyright.yyfirst)
    return yyleft;
  if (yyleft.yyfirst)
    {
      yynodes[yyleft.yylast].yynext = yyright.yyfirst - yyleft.yylast;
      yyright.yyfirst = yyleft.yyfirst;
    }
  return yyright;
}

/* How far from a node the next one lies in preorder, or 0 after the last one under yyroot.  */
static int
yylr_walk (const yynode *yyfrom, const yynode *yyroot)
{
  const yynode *yyat = yyfrom;
  if (yyat->yyfirst)
    return yyat->yyfirst;
  while (yyat != yyroot && !yyat->yynext)
    yyat += yyat->yyparent;
  return yyat == yyroot ? 0 : YY_CAST (int, yyat + yyat->yynext - yyfrom);
}

/* Empty nodes at the front of a run move up to the first with text, so that no node starts with
   skipped text.  */
static void
yylr_close_up (yynode *yyfirst)
{
  const yynode *yysolid = yyfirst;
  while (yysolid->begin == yysolid->end && yysolid->yynext)
    yysolid += yysolid->yynext;
  for (; yysolid->begin != yysolid->end && yyfirst != yysolid; yyfirst += yyfirst->yynext)
    {
      yynode *yyat = yyfirst;
      int yystep;
      do
        yyat->begin = yyat->end = yysolid->begin;
      while ((yystep = yylr_walk (yyat, yyfirst)) != 0 && (yyat += yystep) != YY_NULLPTR);
    }
}

/* The end of the text up to a run of the stack.  The bottom run counts as a node that ends at 0.  */
static unsigned
yylr_end_at (const yynode *yynodes, const yylr_run_t *yyrun)
{
  while (!yyrun->yyfirst)
    --yyrun;
  return yynodes[yyrun->yylast].end;
}

/* Puts a run under a new node.  If the run is empty, that lies after yybefore on the stack.  */
static YYLR_HOT yylr_run_t
yylr_adopt (yylr_arena_t *yyarena, unsigned yykind, yylr_run_t yyrun, const yylr_run_t *yybefore)
{
  yynode *const yynodes = yyarena->yynodes;
  yylr_run_t yymade;
  int yyat;
  if (YYLR_UNLIKELY (!yyrun.yyfirst))
    return yylr_new_node (yyarena, yykind, yylr_end_at (yynodes, yybefore), yylr_end_at (yynodes, yybefore), 0);
  if (YYLR_UNLIKELY (yynodes[yyrun.yyfirst].begin == yynodes[yyrun.yyfirst].end))
    yylr_close_up (yynodes + yyrun.yyfirst);
  yymade = yylr_new_node (yyarena, yykind, yynodes[yyrun.yyfirst].begin, yynodes[yyrun.yylast].end, 0);
  yynodes[yymade.yyfirst].yyfirst = yyrun.yyfirst - yymade.yyfirst;
  for (yyat = yyrun.yyfirst; yynodes[yyat].yyparent = yymade.yyfirst - yyat, yyat != yyrun.yylast; yyat += yynodes[yyat].yynext)
    continue;
  return yymade;
}

/* The run that a slot's rule makes of those above yybelow.  */
static YYLR_HOT yylr_run_t
yylr_build (yylr_arena_t *yyarena, const yylr_run_t *yybelow, int yyslot)
{
  const ${rule_parts.type} *yypart = yylr_parts + yylr_slot_parts[yyslot];
  yylr_run_t yyall = { 0, 0 };
  int yyleft = *yypart ? 0 : YY_CAST (int, yylr_lengths[yyslot]);
  if (yyleft)
    {
      yyall = *++yybelow;
      --yyleft;
    }
  for (; yyleft; --yyleft)
    yyall = yylr_join (yyarena->yynodes, yyall, *++yybelow);
  for (; *yypart; yypart += 3)
    {
      yylr_run_t yyrun = { 0, 0 };
      yynode *yyat;
      if (*yypart == 1)
        yyrun = *++yybelow;
      if (yypart[1])
        {
          yyrun = yylr_adopt (yyarena, yypart[1], yyrun, yybelow);
          yyarena->yynodes[yyrun.yyfirst].is_error = yypart[1] == 1;
        }
      for (yyat = yyarena->yynodes + yyrun.yyfirst; yypart[2] && yyrun.yyfirst; yyat += yyat->yynext)
        {
          if (!yyat->${node_member}field && (yypart[1] || !yyat->is_error))
            yyat->${node_member}field = yypart[2] & 0xFFFu;
          if (!yyat->yynext)
            break;
        }
      yyall = yylr_join (yyarena->yynodes, yyall, yyrun);
    }
  return yylr_slot_kinds[yyslot] ? yylr_adopt (yyarena, yylr_slot_kinds[yyslot], yyall, yybelow) : yyall;
}

