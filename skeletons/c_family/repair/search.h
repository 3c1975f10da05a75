@# The search for a repair, in C and in C++. run/repair.cpp defines it, to the step.
/* The search for a cheapest repair: CPCT+ (Diekmann and Tratt, "Don't Panic!  Better, Fewer, Syntax
   Errors for LR Parsers", 2020).  */
enum { YYLR_DISTANCE_AHEAD = ${repair.distance}, YYLR_SHIFTS = ${repair.shifts}, YYLR_HIGHEST_COST = ${repair.highest_cost}, YYLR_BUCKETS = 4096 };

typedef struct
{
  int yykind;
  int yykeyword; /* If not 0, the token is this soft keyword wherever the parser can take that.  */
} yylr_token_t;

/* A stack and a position, and the last edit on the way to them.  */
typedef struct
{
  const yy_state_t *yyreal;
  long yyabove, yyheight; /* Where the states above that lie in yystates, and how many they are.  */
  int yyplace, yyshifts;
  yyedit_t yyedit;
  int yyparent, yycollision;
} yylr_reached_t;

typedef struct
{
  yylr_token_t yywindow[YYLR_DISTANCE_AHEAD];
  int yycount;
  yylr_trial_t yytrial; /* Its states are those after the last of yyreached.  */
  long yylast_step;
  int yybest, yyfarthest;
  yylr_reached_t *yyreached; /* In the order of their cost.  */
  yy_state_t *yystates;
  int *yybuckets;
  long yyreached_count, yyreached_room, yystate_count, yystate_room;
} yylr_search_t;

/* Makes room for the configurations of one edit, and for the states of one more than those.  */
static int
yylr_reserve (yylr_search_t *yysearch, long yyheight)
{
  const long yymost = yysearch->yystate_count + (YYLR_SHIFTS + 3) * (yyheight + (yysearch->yycount + 2) * 2L * (YYLR_ROOM + 1));
  if (yysearch->yyreached_room <= yysearch->yyreached_count + YYLR_SHIFTS + 1)
    {
      void *yyroom = realloc (yysearch->yyreached, YY_CAST (size_t, 2 * yysearch->yyreached_room + 64) * sizeof (yylr_reached_t));
      if (!yyroom)
        return 0;
      yysearch->yyreached = YY_CAST (yylr_reached_t *, yyroom);
      yysearch->yyreached_room = 2 * yysearch->yyreached_room + 64;
    }
  if (yysearch->yystate_room < yymost)
    {
      void *yyroom = realloc (yysearch->yystates, YY_CAST (size_t, 2 * yymost) * sizeof (yy_state_t));
      if (!yyroom)
        return 0;
      yysearch->yystates = YY_CAST (yy_state_t *, yyroom);
      yysearch->yystate_room = 2 * yymost;
    }
  return 1;
}

/* Makes a trial from a stack, with its states copied to yyto.  */
static void
yylr_copy_trial (yylr_trial_t *yytrial, const yy_state_t *yyreal, const yy_state_t *yyabove, long yyheight, yy_state_t *yyto)
{
  yytrial->yyreal = yyreal;
  yytrial->yyabove = yyto;
  for (yytrial->yyheight = 0; yytrial->yyheight < yyheight; ++yytrial->yyheight)
    yyto[yytrial->yyheight] = yyabove[yytrial->yyheight];
}

/* Shifts a token, and makes the reductions that need no further one.  */
static int
yylr_try_shift (yylr_trial_t *yytrial, int yykind)
{
  const int yyaction = yylr_step (yytrial, yykind, YY_NULLPTR);
  if (YYLR_CODES <= yyaction)
    return 0;
  yytrial->yyabove[yytrial->yyheight++] = YY_CAST (yy_state_t, yyaction);
  return yykind == 0 || yylr_step (yytrial, YYLR_NO_TOKEN, YY_NULLPTR) < YYLR_CODES;
}

/* Returns the kind as which the token is shifted, or -1.  */
static int
yylr_try_token (yylr_trial_t *yytrial, yylr_token_t yytoken)
{
@if scanner.defers
  if (yytoken.yykeyword)
    {
      yylr_trial_t yyother = *yytrial;
      yylr_copy_trial (&yyother, yytrial->yyreal, yytrial->yyabove, yytrial->yyheight, yytrial->yyabove + yytrial->yyheight);
      if (yylr_step (&yyother, yytoken.yykeyword, YY_NULLPTR) < YYLR_CODES)
        yytoken.yykind = yytoken.yykeyword;
      yytrial->yysteps = yyother.yysteps;
    }
@end
  return yytoken.yykind != 1 && yylr_try_shift (yytrial, yytoken.yykind) ? yytoken.yykind : -1;
}

/* Records the trial as reached, and goes on with a copy.  Returns 0 if it was reached before.  */
static int
yylr_reach (yylr_search_t *yysearch, yylr_reached_t yynew)
{
  yylr_trial_t *yytrial = &yysearch->yytrial;
  const size_t yysize = YY_CAST (size_t, yytrial->yyheight) * sizeof (yy_state_t);
  unsigned yyhash = YY_CAST (unsigned, (yysearch->yyreached->yyreal - yytrial->yyreal) * 1021 + yynew.yyplace * 4 + yynew.yyshifts);
  int *yybucket;
  long yyi;
  for (yyi = 0; yyi < yytrial->yyheight; ++yyi)
    yyhash = yyhash * 31 + YY_CAST (unsigned, yytrial->yyabove[yyi]);
  yybucket = yysearch->yybuckets + yyhash % YYLR_BUCKETS;
  for (yyi = *yybucket; yyi; yyi = yysearch->yyreached[yyi].yycollision)
    {
      const yylr_reached_t *yyold = yysearch->yyreached + yyi;
      if (yyold->yyreal == yytrial->yyreal && yyold->yyheight == yytrial->yyheight
          && yyold->yyplace == yynew.yyplace && yyold->yyshifts == yynew.yyshifts
          && (yyold->yyedit.action == YYEDIT_DELETE) == (yynew.yyedit.action == YYEDIT_DELETE)
          && memcmp (yysearch->yystates + yyold->yyabove, yytrial->yyabove, yysize) == 0)
        return 0;
    }
  yynew.yyreal = yytrial->yyreal;
  yynew.yyabove = yysearch->yystate_count;
  yynew.yyheight = yytrial->yyheight;
  yynew.yycollision = *yybucket;
  *yybucket = YY_CAST (int, yysearch->yyreached_count++);
  yysearch->yyreached[*yybucket] = yynew;
  yysearch->yystate_count += yynew.yyheight;
  yylr_copy_trial (yytrial, yynew.yyreal, yytrial->yyabove, yynew.yyheight, yysearch->yystates + yysearch->yystate_count);
  return 1;
}

/* Makes one edit, and then shifts as long as that goes.  Of the cheapest repairs, the best is the
   first with which the parser gets farthest.  */
static void
yylr_try_edit (yylr_search_t *yysearch, long yyfrom, yyedit_action_t yyaction, int yykind)
{
  yylr_trial_t *yytrial = &yysearch->yytrial;
  yylr_reached_t yyat = yysearch->yyreached[yyfrom];
  if (yykind == 0 || yysearch->yylast_step <= yytrial->yysteps || yysearch->yyfarthest == yysearch->yycount
      || !yylr_reserve (yysearch, yyat.yyheight))
    return;
  yylr_copy_trial (yytrial, yyat.yyreal, yysearch->yystates + yyat.yyabove, yyat.yyheight, yysearch->yystates + yysearch->yystate_count);
  if (yyaction == YYEDIT_DELETE)
    ++yytrial->yysteps;
  else if (!yylr_try_shift (yytrial, yykind))
    return;
  yyat.yyparent = YY_CAST (int, yyfrom);
  for (yyat.yyshifts = 0; ; ++yyat.yyshifts)
    {
      yyat.yyplace += yyaction != YYEDIT_INSERT;
      yyat.yyedit.action = yyaction;
      yyat.yyedit.token = YY_CAST (yysymbol_kind_t, yykind);
      if (!yylr_reach (yysearch, yyat))
        return;
      yyat.yyparent = YY_CAST (int, yysearch->yyreached_count - 1);
      if (yyat.yyshifts == YYLR_SHIFTS || yyat.yyplace == yysearch->yycount)
        break;
      yyaction = YYEDIT_KEEP;
      yykind = yylr_try_token (yytrial, yysearch->yywindow[yyat.yyplace]);
      if (yykind < 0)
        return;
    }
  while (yyat.yyplace < yysearch->yycount && 0 <= yylr_try_token (yytrial, yysearch->yywindow[yyat.yyplace]))
    ++yyat.yyplace;
  if (yysearch->yyfarthest < yyat.yyplace)
    {
      yysearch->yyfarthest = yyat.yyplace;
      yysearch->yybest = yyat.yyparent;
    }
}

static void
yylr_try_edits (yylr_search_t *yysearch, const ${repair_kind} *yyinsertable, int yydeletes_first)
{
  long yynext = 0;
  int yycost;
  for (yycost = 1; yycost <= YYLR_HIGHEST_COST && !yysearch->yybest; ++yycost)
    {
      const long yyend = yysearch->yyreached_count;
      for (; yynext < yyend && yysearch->yytrial.yysteps < yysearch->yylast_step && yysearch->yyfarthest < yysearch->yycount; ++yynext)
        {
          const int yyown = yysearch->yywindow[yysearch->yyreached[yynext].yyplace].yykind;
          const ${repair_kind} *yykind;
          if (yydeletes_first)
            yylr_try_edit (yysearch, yynext, YYEDIT_DELETE, yyown);
          /* An insertion after a deletion is the same as one before it.  */
          for (yykind = yyinsertable; *yykind && yysearch->yyreached[yynext].yyedit.action != YYEDIT_DELETE; ++yykind)
            yylr_try_edit (yysearch, yynext, YYEDIT_INSERT, YY_CAST (int, *yykind));
          if (!yydeletes_first)
            yylr_try_edit (yysearch, yynext, YYEDIT_DELETE, yyown);
        }
    }
}

/* The caller has set the window and the last step, and zeroed the rest.  Returns the number of
   edits, which is 0 if no repair is found.  */
static int
yylr_find_repair (yylr_search_t *yysearch, const yy_state_t *yytop, int yyprevious, const ${repair_kind} *yyinsertable, yyedit_t yyedits[])
{
  const yylr_reached_t *yyreached;
  int yyend, yycount = 0, yyi;
  yysearch->yybuckets = YY_CAST (int *, calloc (YYLR_BUCKETS, sizeof (int)));
  if (yysearch->yybuckets && yylr_reserve (yysearch, 0))
    {
      memset (yysearch->yyreached, 0, sizeof *yysearch->yyreached);
      yysearch->yyreached[yysearch->yyreached_count++].yyreal = yytop;
      /* A token that is there twice, or is no token at all, is most likely the mistake.  */
      yylr_try_edits (yysearch, yyinsertable, yysearch->yywindow->yykind == yyprevious || yysearch->yywindow->yykind == 2);
    }
  yyreached = yysearch->yyreached;
  yyend = yysearch->yybest;
  while (yyend && yyreached[yyend].yyedit.action == YYEDIT_KEEP && yyreached[yyreached[yyend].yyparent].yyedit.action != YYEDIT_INSERT)
    yyend = yyreached[yyend].yyparent;
  for (yyi = yyend; yyi; yyi = yyreached[yyi].yyparent)
    ++yycount;
  for (yyi = yycount; yyi; yyend = yyreached[yyend].yyparent)
    yyedits[--yyi] = yyreached[yyend].yyedit;
  free (yysearch->yybuckets);
  free (yysearch->yyreached);
  free (yysearch->yystates);
  return yycount;
}

