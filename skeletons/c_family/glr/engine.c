@# GLR for C and C++ alike. It is an addition to the LR parser.
/* The parser runs as a plain LR parser until a cell of its table has several actions.  There this
   engine takes over, and follows them all in a graph of stacks (Tomita, 1985).  When one stack is
   left, it has the parser replay that stack's shifts and reductions, and hands back.

   The engine knows no values.  The parser keeps those for it in numbered cells, and calls
   yyglr_next again and again to learn what to do.  */
typedef enum
{
  YYGLR_READ,      /* Set yytoken to the kind in yycell.  A new cell first takes the next token.  */
  YYGLR_SAVE,      /* Pop the top of the stack into the new cell yycell.  */
  YYGLR_COPY,      /* Copy the top of the stack into the new cell yycell, which owns nothing.  */
  YYGLR_LOAD,      /* Push the state yyoperand with yycell, or with no value if that is YYGLR_NONE.  */
  YYGLR_REDUCE,    /* Reduce by the slot yyoperand, with yycell as the lookahead unless YYGLR_NONE.  */
  YYGLR_PASS,      /* The same, but run no action.  */
  YYGLR_MERGE,     /* Merge yycell and the top of the stack, by the function yyoperand.  */
  YYGLR_DROP,      /* Pop the yyoperand borrowed items.  */
  YYGLR_JOINED,    /* One stack is left, and the parser has it.  */
  YYGLR_DEAD,      /* None is left.  The parser has the last to die, and yycell is the token.  */
  YYGLR_AMBIGUOUS, /* The phrase on top of the stack has two parses, and nothing settles which.  */
  YYGLR_EXHAUSTED, /* Memory has run out.  */
  YYGLR_BUSY       /* The parser never sees this one.  */
} yyglr_request_t;

@include c_family/glr/graph.c

@include c_family/glr/search.c

@include c_family/glr/replay.c

@if scouts
  @include c_family/glr/scout.c

@end
@include c_family/glr/report.c

/* Takes over from the parser, which has a token.  Returns 0 if memory runs out.  */
static int
yyglr_begin (yyglr_t *yyglr, const yy_state_t *yytop, int yyheight)
{
  yyglr->yytop = yytop;
  yyglr->yyheight = yyheight;
  yyglr->yycells = yyglr->yyscouted = 0;
  return ${scouts?yyglr_start_scouting$:yyglr_start_search} (yyglr);
}

/* yytop is the top of the parser's stack of states.  */
static YYLR_INLINE yyglr_request_t
yyglr_next (yyglr_t *yyglr, const yy_state_t *yytop)
{
  yyglr_request_t yyrequest = YYGLR_BUSY;
  yyglr->yytop = yytop;
@if scouts
  if (yyglr->yyphase == YYGLR_RETRACING)
    return yyglr_retrace (yyglr);
  if (yyglr->yyphase == YYGLR_SCOUTING)
    yyrequest = yyglr_scout (yyglr);
@end
  if (yyglr->yyphase == YYGLR_ASKED)
    {
      yyglr->yyphase = YYGLR_ANSWERED;
      yyglr->yyoperand = yyglr->yyborrowed;
      yyglr->yyborrowed = 0;
      return YYGLR_DROP;
    }
  while (yyrequest == YYGLR_BUSY)
    if (!yyglr_has_room (yyglr) || YYGLR_MOST_NODES < yyglr->yynodes.yycount)
      yyrequest = YYGLR_EXHAUSTED;
    else if (YYGLR_ANSWERED < yyglr->yyphase)
      yyrequest = yyglr_replay (yyglr);
    else if (yyglr->yytasks.yycount != 0)
      yyrequest = yyglr_work (yyglr);
    else if (yyglr->yyshifts.yycount != 0)
      yyrequest = yyglr_shift (yyglr);
    else
      yyrequest = yyglr_give_up (yyglr);
  return yyrequest;
}
@if scanner.asks

/* Makes yypool, which shares its items with another, a copy.  Returns 0 if memory runs out.  */
static int
yyglr_detach (yyglr_pool_t *yypool, size_t yysize)
{
  const void *yyshared = yypool->yyitems;
  yypool->yyitems = YYMALLOC (YY_CAST (size_t, yypool->yyroom) * yysize);
  if (yypool->yyitems)
    memcpy (yypool->yyitems, yyshared, YY_CAST (size_t, yypool->yycount) * yysize);
  return !!yypool->yyitems;
}

/* Whether a stack would shift a token, while the engine waits for one.  The rest of the round is
   tried on a copy, and asks no predicate.  */
static int
yyglr_would_shift (const yyglr_t *yylive, int yytoken)
{
  yyglr_t yycopy = *yylive, *yyglr = &yycopy;
  int yyis_sound = yyglr_detach (&yycopy.yynodes, sizeof (yyglr_node_t)) & yyglr_detach (&yycopy.yyedges, sizeof (yyglr_edge_t))
    & yyglr_detach (&yycopy.yylinks, sizeof (yyglr_link_t)) & yyglr_detach (&yycopy.yyparses, sizeof (yyglr_parse_t))
    & yyglr_detach (&yycopy.yytasks, sizeof (yyglr_task_t)) & yyglr_detach (&yycopy.yyshifts, sizeof (yyglr_shift_t))
    & yyglr_detach (&yycopy.yyframes, sizeof (yyglr_frame_t)) & yyglr_detach (&yycopy.yyinstances, sizeof (yyglr_instance_t));
  yycopy.yystarts.yyitems = YY_NULLPTR;
  yycopy.yyphase = YYGLR_PROBING;
  yycopy.yytoken = yytoken;
  while (yyis_sound && yycopy.yytasks.yycount != 0 && yycopy.yyshifts.yycount == 0)
    yyis_sound = yyglr_has_room (yyglr) && yyglr_work (yyglr) == YYGLR_BUSY;
  yyglr_free (yyglr);
  return yycopy.yyshifts.yycount != 0;
}
@end
@if lac || scanner.asks

/* As yy_lac, where the way forks.  */
static int
yyglr_lac (const yy_state_t *yytop, int yytoken)
{
  yyglr_t yyglr;
  int yyverdict;
  yyglr_init (&yyglr);
  yyglr.yytop = yytop;
  yyverdict = yyglr_start_search (&yyglr) ? yyglr_probe (&yyglr, yytoken) : YYENOMEM;
  yyglr_free (&yyglr);
  return yyverdict;
}
@end
