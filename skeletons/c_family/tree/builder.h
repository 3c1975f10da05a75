@# The parser of `api.tree`, in C and in C++. It runs no actions, and is given one token at a time.
@# The includer sets phrase_of to the function that names a symbol in an exact message.
@include c_family/tree/nodes.h
enum { YYLR_BUILDING, YYLR_STUCK, YYLR_ACCEPTED, YYLR_BUILT, YYLR_EXHAUSTED };

typedef struct
{
  yylr_arena_t yyarena;
  yy_state_t *yystates;
  yylr_run_t *yyruns;
  long yytop, yyroom;
  yylr_run_t yydropped; /* They go before the next token.  */
  int yyphase;
  int yyrecovering; /* The shifts to go until errors are reported again.  */
  int yyerrors;
  int yyroot;
  unsigned yylength, yyedge; /* The end of the text, and that of the last token.  */
  char *yymessage; /* It is here so that an exception cannot lose it.  */
  void (*yytell) (void *yylistener, size_t yywhere, const char *yymessage);
  void *yylistener;
@if repair
  yylr_mender_t yymender;
  unsigned yybegins[YYLR_DISTANCE_AHEAD], yyends[YYLR_DISTANCE_AHEAD];
@end
} yylr_builder_t;

static int
yylr_grow_stack (yylr_builder_t *yyb)
{
  const size_t yyroom = 2 * YY_CAST (size_t, yyb->yyroom + YYLR_BATCH);
  void *yystates = realloc (yyb->yystates, yyroom * sizeof *yyb->yystates), *yyruns;
  if (!yystates)
    return 0;
  yyb->yystates = YY_CAST (yy_state_t *, yystates);
  yyruns = realloc (yyb->yyruns, yyroom * sizeof *yyb->yyruns);
  if (!yyruns)
    return 0;
  yyb->yyruns = YY_CAST (yylr_run_t *, yyruns);
  yyb->yyroom = YY_CAST (long, yyroom);
  return 1;
}

/* Pushes a state, and leaves room for the next step.  Returns 0 if memory runs out.  */
static YYLR_INLINE int
yylr_push_run (yylr_builder_t *yyb, int yystate, yylr_run_t yyrun)
{
  yyb->yystates[++yyb->yytop] = YYLR_ENTRY (yystate);
  yyb->yyruns[yyb->yytop] = yyrun;
  if ((!YYLR_UNLIKELY (yyb->yyroom <= yyb->yytop + YYLR_BATCH + 1) || yylr_grow_stack (yyb)) && YYLR_HAS_ROOM (&yyb->yyarena))
    return 1;
  yyb->yyphase = YYLR_EXHAUSTED;
  return 0;
}

/* Makes the reductions that a token calls for, or with YYLR_NO_TOKEN those that need none.  Returns
   the action that follows them.  */
static int
yylr_reduce_runs (yylr_builder_t *yyb, int yykind)
{
  int yystate = YYLR_CODE (yyb->yystates[yyb->yytop]);
  while (yykind != YYLR_NO_TOKEN || yystate < YYLR_SLOTS)
    {
      const int yyslot = yylr_any_action (yystate, yykind) - YYLR_CODES;
      if (yyslot < YYLR_FIRST_REDUCING)
        {
          if (YYLR_UNLIKELY (YYLR_FIRST_ACCEPTING <= yyslot))
            yyb->yyphase = YYLR_ACCEPTED;
          return YYLR_CODES + yyslot;
        }
      yyb->yytop -= YY_CAST (long, yylr_lengths[yyslot]);
      yystate = yylr_goto (YYLR_CODE (yyb->yystates[yyb->yytop]), yyslot);
      if (!yylr_push_run (yyb, yystate, yylr_build (&yyb->yyarena, yyb->yyruns + yyb->yytop, yyslot)))
        return YYLR_CODES;
    }
  return yystate;
}

/* The runs above an index of the stack and the tokens that were dropped, as one.  It pops them.  */
static yylr_run_t
yylr_gather (yylr_builder_t *yyb, long yybottom)
{
  yylr_run_t yyall = { 0, 0 };
  long yyi;
  for (yyi = yybottom + 1; yyi <= yyb->yytop; ++yyi)
    yyall = yylr_join (yyb->yyarena.yynodes, yyall, yyb->yyruns[yyi]);
  yyall = yylr_join (yyb->yyarena.yynodes, yyall, yyb->yydropped);
  yyb->yydropped.yyfirst = 0;
  yyb->yytop = yybottom;
  return yyall;
}

/* Tokens never overlap or leave the text, whatever the scanner says.  */
static YYLR_HOT yylr_run_t
yylr_new_token (yylr_builder_t *yyb, yylr_arena_t *yyarena, int yykind, unsigned yybegin, unsigned yyend)
{
  if (YYLR_UNLIKELY (yybegin < yyb->yyedge || yyend < yybegin || yyb->yylength < yyend))
    {
      yyend = yyend < yyb->yyedge ? yyb->yyedge : yyend < yyb->yylength ? yyend : yyb->yylength;
      yybegin = yybegin < yyb->yyedge ? yyb->yyedge : yybegin < yyend ? yybegin : yyend;
    }
  return yylr_new_node (yyarena, YY_CAST (unsigned, yykind), yybegin, yyb->yyedge = yyend, 1);
}

static void
yylr_drop (yylr_builder_t *yyb, int yykind, unsigned yybegin, unsigned yyend)
{
  yylr_run_t yytoken;
  if (yykind == 0)
    return;
  yytoken = yylr_new_token (yyb, &yyb->yyarena, yykind, yybegin, yyend);
  yyb->yyarena.yynodes[yytoken.yyfirst].is_error = 1;
  yyb->yydropped = yylr_join (yyb->yyarena.yynodes, yyb->yydropped, yytoken);
  if (!YYLR_HAS_ROOM (&yyb->yyarena))
    yyb->yyphase = YYLR_EXHAUSTED;
}

/* Takes over a message, which is null if there was no memory for it.  */
static void
yylr_complain (yylr_builder_t *yyb, unsigned yywhere, char *yymessage)
{
  ++yyb->yyerrors;
  yyb->yymessage = yymessage;
  yyb->yytell (yyb->yylistener, yywhere, yymessage ? yymessage : YY_("syntax error"));
  if (yymessage)
    YYFREE (yymessage);
  yyb->yymessage = YY_NULLPTR;
}
@if errors.exact

static char *
yylr_expectation (const yy_state_t *yytop, int yyfound)
{
  yysymbol_kind_t yylist[YYNTOKENS];
  const yysymbol_kind_t yytoken = YY_CAST (yysymbol_kind_t, yyfound);
  char *yymessage;
  int yycount = 0, yykind;
  for (yykind = 0; yykind < YYNTOKENS; ++yykind)
    if (yykind != 1 && yykind != 2 && yylr_fits (yytop, yykind))
      yylist[yycount++] = YY_CAST (yysymbol_kind_t, yykind);
  yycount = yylr_name_phrases (yytop, yylist, yycount);
  yymessage = YY_CAST (char *, YYMALLOC (yylr_write_message (YY_NULLPTR, ${phrase_of}, yytoken, yylist, yycount) + 1));
  if (yymessage)
    yymessage[yylr_write_message (yymessage, ${phrase_of}, yytoken, yylist, yycount)] = '\0';
  return yymessage;
}
@end

/* Pops to a state that shifts the token error.  Returns whether the token is to be tried again.  */
static int
yylr_catch (yylr_builder_t *yyb, int yykind, unsigned yybegin, unsigned yyend)
{
  const int yydiscards = yyb->yyrecovering == 3;
  long yyat = yyb->yytop;
  yyb->yyrecovering = 3;
  while (0 <= yyat && YYLR_CODES <= yylr_error_shift (YYLR_CODE (yyb->yystates[yyat])))
    --yyat;
  if (yyat < 0 || (yydiscards && yykind == 0))
    yyb->yyphase = YYLR_STUCK;
  if (yydiscards || yyat < 0)
    yylr_drop (yyb, yykind, yybegin, yyend);
  if (yyb->yyphase == YYLR_BUILDING && yylr_push_run (yyb, yylr_error_shift (YYLR_CODE (yyb->yystates[yyat])), yylr_gather (yyb, yyat)))
    yylr_reduce_runs (yyb, YYLR_NO_TOKEN);
  return !yydiscards && yyb->yyphase == YYLR_BUILDING;
}

enum { YYLR_UNCHECKED, YYLR_MISSING };

static void
yylr_take (yylr_builder_t *yyb, int yykind, unsigned yybegin, unsigned yyend, int yyhow)
{
  yylr_run_t yyrun = { 0, 0 };
  int yyaction;
  if (yyhow == YYLR_UNCHECKED && YYLR_UNLIKELY (!yylr_fits (yyb->yystates + yyb->yytop, yykind)) && !yyb->yyrecovering)
    yylr_complain (yyb, yybegin, ${errors.exact?yylr_expectation (yyb->yystates + yyb->yytop, yykind)$:yylr_repair_message (yykind, YY_NULLPTR, 0)});
  while (YYLR_UNLIKELY (YYLR_CODES <= (yyaction = yylr_reduce_runs (yyb, yykind))))
    if (yyb->yyphase != YYLR_BUILDING || !yylr_catch (yyb, yykind, yybegin, yyend))
      return;
  if (yykind != 0)
    {
      if (yyhow == YYLR_MISSING)
        yybegin = yyend = yyb->yyedge;
      yyrun = yylr_new_token (yyb, &yyb->yyarena, yykind, yybegin, yyend);
      if (yyhow == YYLR_MISSING)
        yyb->yyarena.yynodes[yyrun.yyfirst].is_missing = 1;
      yyrun = yylr_join (yyb->yyarena.yynodes, yyb->yydropped, yyrun);
      yyb->yydropped.yyfirst = 0;
    }
  yyb->yyrecovering -= yyb->yyrecovering != 0;
  if (yylr_push_run (yyb, yyaction, yyrun))
    yylr_reduce_runs (yyb, YYLR_NO_TOKEN);
}

/* Makes the root, and gives back the memory that is left over.  */
static void
yylr_finish (yylr_builder_t *yyb)
{
  yynode *yyroot;
  void *yynodes;
@if has_root_node
  if (yyb->yyphase == YYLR_ACCEPTED)
    {
      yynode *yychild;
      int *yylink;
      yyroot = yychild = yyb->yyarena.yynodes + (yyb->yyroot = yyb->yyruns[1].yyfirst);
      for (yylink = &yyroot->yyfirst; *yylink; yylink = &yychild->yynext)
        yychild += *yylink;
      if (yyb->yydropped.yyfirst)
        *yylink = YY_CAST (int, yyb->yyarena.yynodes + yyb->yydropped.yyfirst - yychild);
      for (; *yylink; yylink = &yychild->yynext)
        {
          yychild += *yylink;
          yychild->yyparent = YY_CAST (int, yyroot - yychild);
        }
    }
  else
@end
    yyb->yyroot = yylr_adopt (&yyb->yyarena, ${root_kind}, yylr_gather (yyb, 0), yyb->yyruns).yyfirst;
  yyroot = yyb->yyarena.yynodes + yyb->yyroot;
  yyroot->begin = 0;
  yyroot->end = yyb->yylength;
  yyroot->is_error = yyb->yyphase != YYLR_ACCEPTED;
  yynodes = realloc (yyb->yyarena.yynodes, YY_CAST (size_t, yyb->yyarena.yycount) * sizeof (yynode));
  if (yynodes)
    yyb->yyarena.yynodes = YY_CAST (yynode *, yynodes);
  yyb->yyphase = YYLR_BUILT;
}

/* For a token that may not fit, and for the end of the input.  */
static void
yylr_feed_slowly (yylr_builder_t *yyb, int yykind, int yykeyword, unsigned yybegin, unsigned yyend)
{
@if repair
  yylr_mender_t *yym = &yyb->yymender;
  int yyadvice, yyat = yylr_enqueue (yym, yykind, yykeyword);
  yyb->yybegins[yyat] = yybegin;
  yyb->yyends[yyat] = yyend;
  while (yym->yycount && yyb->yyphase <= YYLR_STUCK)
    {
      yyadvice = yyb->yyphase == YYLR_STUCK ? yylr_dequeue (yym, YYLR_DROP)
                 : yylr_advise (yym, yyb->yystates + yyb->yytop, yyb->yystates, yyb->yyrecovering, yylr_insertable_in_trees);
      yyat = yym->yyindex;
      if (yyadvice == YYLR_READ)
        return;
      if (yyadvice == YYLR_GIVE_UP)
        yyb->yyphase = YYLR_STUCK;
      else if (yyadvice == YYLR_DROP)
        yylr_drop (yyb, yym->yykind, yyb->yybegins[yyat], yyb->yyends[yyat]);
      else if (yyadvice == YYLR_REPORT)
        yylr_complain (yyb, yyb->yybegins[yyat], yylr_repair_message (yym->yykind, yym->yyplan, yym->yyplanned));
      else
        yylr_take (yyb, yym->yykind, yyb->yybegins[yyat], yyb->yyends[yyat], yyadvice == YYLR_INSERT ? YYLR_MISSING : YYLR_UNCHECKED);
    }
@else
  YY_USE (yykeyword);
  if (yyb->yyphase == YYLR_STUCK)
    yylr_drop (yyb, yykind, yybegin, yyend);
  else
    yylr_take (yyb, yykind, yybegin, yyend, YYLR_UNCHECKED);
@end
  /* Rules may name the end of the input too.  */
  while (yykind == 0 && yyb->yyphase == YYLR_BUILDING)
    yylr_take (yyb, 0, yybegin, yyend, YYLR_UNCHECKED);
  if (yykind == 0 && yyb->yyphase != YYLR_EXHAUSTED)
    yylr_finish (yyb);
}

/* The usual case: the token fits after a few reductions.  They are first found, and then made.  Those
   that need no token are left for the next call.  Returns 0 in any other case, and changes nothing.  */
static YYLR_HOT int
yylr_take_quickly (yylr_builder_t *yyb, int yykind, unsigned yybegin, unsigned yyend)
{
  yy_state_t yyabove[YYLR_BATCH];
  int yyslots[YYLR_BATCH], yycount = 0, yyi, yyaction;
  yylr_trial_t yytrial = { YY_NULLPTR, YY_NULLPTR, 0, 0 };
  yylr_arena_t yyarena;
  yylr_run_t *yyruns = yyb->yyruns + yyb->yytop, yytoken;
  yytrial.yyreal = yyb->yystates + yyb->yytop;
  yytrial.yyabove = yyabove;
  for (yyaction = yylr_any_action (yylr_top_of (&yytrial), yykind); YYLR_CODES <= yyaction; ++yycount)
    {
      if (YYLR_UNLIKELY (yyaction < YYLR_CODES + YYLR_FIRST_REDUCING || yycount == YYLR_BATCH))
        return 0;
      yyaction = yylr_any_action (yylr_reduce (&yytrial, yyslots[yycount] = yyaction - YYLR_CODES), yykind);
    }
  yyarena = yyb->yyarena;
  for (yyi = 0; yyi < yycount; ++yyi)
    {
      yyruns -= yylr_lengths[yyslots[yyi]];
      yyruns[1] = yylr_build (&yyarena, yyruns, yyslots[yyi]);
      ++yyruns;
    }
  yytoken = yylr_new_token (yyb, &yyarena, yykind, yybegin, yyend);
  yyb->yyarena.yycount = yyarena.yycount;
  yyb->yytop = yytrial.yyreal - yyb->yystates;
  for (yyi = 0; yyi < yytrial.yyheight; ++yyi)
    yyb->yystates[++yyb->yytop] = YYLR_ENTRY (yyabove[yyi]);
  yylr_push_run (yyb, yyaction, yytoken);
  return 1;
}

/* Returns whether it needs another token.  */
static YYLR_INLINE int
yylr_feed (yylr_builder_t *yyb, int yykind, int yykeyword, size_t yybegin, size_t yyend)
{
  const int yyis_upset = yyb->yyphase | yyb->yyrecovering | yyb->yydropped.yyfirst${repair? | yyb->yymender.yybusy};
  if (!YYLR_UNLIKELY (yyis_upset || yykind <= 1) && yylr_take_quickly (yyb, yykind, YY_CAST (unsigned, yybegin), YY_CAST (unsigned, yyend)))
    ${repair?YYLR_PASS (&yyb->yymender, yykind)$:YY_USE (yykeyword)};
  else if (yyb->yyphase <= YYLR_STUCK)
    {
      if (yyb->yyphase == YYLR_BUILDING)
        yylr_reduce_runs (yyb, YYLR_NO_TOKEN);
      if (yyb->yyphase <= YYLR_STUCK)
        yylr_feed_slowly (yyb, yykind == 1 ? 2 : yykind, yykeyword, YY_CAST (unsigned, yybegin), YY_CAST (unsigned, yyend));
    }
  return yyb->yyphase <= YYLR_STUCK;
}

static void
yylr_delete_builder (yylr_builder_t *yyb)
{
  if (!yyb)
    return;
  if (yyb->yymessage)
    YYFREE (yyb->yymessage);
  free (yyb->yyarena.yynodes);
  free (yyb->yystates);
  free (yyb->yyruns);
  free (yyb);
}

/* Null if memory runs out, or the text is too long for a node's offsets.  */
static yylr_builder_t *
yylr_new_builder (size_t yylength, void (*yytell) (void *, size_t, const char *), void *yylistener)
{
  const yylr_run_t yybottom = { -1, 0 };
  yylr_builder_t *yyb = YY_CAST (yylr_builder_t *, calloc (1, sizeof *yyb));
  if (!yyb)
    return YY_NULLPTR;
  yyb->yylength = YY_CAST (unsigned, yylength);
  yyb->yytell = yytell;
  yyb->yylistener = yylistener;
  yyb->yytop = -1;
  yyb->yyarena.yycount = 1;
@if repair
  yylr_start_mending (&yyb->yymender);
@end
  if (yyb->yylength == yylength && yylr_grow_stack (yyb) && yylr_push_run (yyb, YYLR_START, yybottom))
    {
      yyb->yyarena.yynodes->end = 0;
      yylr_reduce_runs (yyb, YYLR_NO_TOKEN);
      return yyb;
    }
  yylr_delete_builder (yyb);
  return YY_NULLPTR;
}
@if scanner.asks

/* The stack that the scanner may ask, or null if the token will wait.  */
#define YYLR_STACK_TO_ASK(Builder) ((Builder)->yyphase != YYLR_BUILDING${repair? || (Builder)->yymender.yybusy} ? YY_NULLPTR : (Builder)->yystates + (Builder)->yytop)
@end

@include c_family/tree/printer.h
