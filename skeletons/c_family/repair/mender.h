@# The mender, in C and in C++. run/mending.cpp defines it.
@set repair_kind ${tree?${insertable_in_trees.type}$:${insertable.type}}
/* The tokens that a repair may insert while actions run, in the order in which it tries them.  */
static const ${repair_kind} yylr_insertable[] =
{
${insertable}
};

@if tree
static const ${repair_kind} yylr_insertable_in_trees[] =
{
${insertable_in_trees}
};

@end
@include c_family/repair/search.h
/* The mender stands between the scanner and the parser, and hands on only tokens that the parser can
   shift.  It holds the kinds of the tokens that are read ahead.  Its caller holds the rest of each,
   at the same index of a ring.  */
typedef struct
{
  int yybusy; /* Whether the next token must go through yylr_advise.  */
  int yyprevious;
  unsigned long yytaken, yydropped, yylast_failure, yyquiet_until, yyskipping_after;
  long yyspent; /* Of the reserve of steps.  */
  int yyfailed, yyended, yygathering;
  int yyfirst, yycount;
  int yykind, yyindex; /* Of the token that the last advice was about.  */
  int yyplanned, yydone;
  yylr_token_t yyring[YYLR_DISTANCE_AHEAD];
  yyedit_t yyplan[YYLR_HIGHEST_COST * YYLR_SHIFTS + 1];
} yylr_mender_t;

enum { YYLR_READ, YYLR_TAKE, YYLR_INSERT, YYLR_DROP, YYLR_REPORT, YYLR_GIVE_UP };
#define YYLR_RESERVE ${repair.reserve}L
#define YYLR_RING(Mender, Place) (((Mender)->yyfirst + (Place)) % YYLR_DISTANCE_AHEAD)

static void
yylr_start_mending (yylr_mender_t *yym)
{
  memset (yym, 0, sizeof *yym);
  yym->yyprevious = -1;
}

/* Unless the mender is busy, a token above the kind 1 that fits goes straight to the parser.  */
#define YYLR_PASS(Mender, Kind) (++(Mender)->yytaken, (Mender)->yyprevious = YY_CAST (int, Kind))

/* Takes any other token, and returns its index.  */
static int
yylr_enqueue (yylr_mender_t *yym, int yykind, int yykeyword)
{
  const int yyindex = YYLR_RING (yym, yym->yycount++);
  yym->yyring[yyindex].yykind = yykind;
  yym->yyring[yyindex].yykeyword = yykeyword;
  yym->yybusy = 1;
  return yyindex;
}

static int
yylr_dequeue (yylr_mender_t *yym, int yyadvice)
{
  yym->yyindex = yym->yyfirst;
  yym->yyfirst = YYLR_RING (yym, 1);
  yym->yybusy = --yym->yycount || 2 * YYLR_RESERVE < yym->yyspent;
  if (yyadvice == YYLR_DROP)
    {
      ++yym->yydropped;
      yym->yykind = yym->yyring[yym->yyindex].yykind;
      return yyadvice;
    }
  ++yym->yytaken;
  yym->yyprevious = yym->yykind;
  yym->yyended = yym->yykind == 0;
  return yyadvice;
}

/* Charges the reserve for a token that does not fit, since even finding that out can take long.  */
static int
yylr_fits_or_pay (yylr_mender_t *yym, const yy_state_t *yytop)
{
  const unsigned long yyplace = yym->yytaken + yym->yydropped;
  const unsigned long yypassed = yyplace - yym->yylast_failure;
  yy_state_t yyabove[YYLR_ROOM];
  yylr_trial_t yytrial = { YY_NULLPTR, YY_NULLPTR, 0, 0 };
  yytrial.yyreal = yytop;
  yytrial.yyabove = yyabove;
  if (yylr_step (&yytrial, yym->yykind, YY_NULLPTR) < YYLR_CODES)
    return 1;
  yym->yyspent = YY_CAST (unsigned long, yym->yyspent) / ${repair.steps_per_token} < yypassed ? 0 : yym->yyspent - ${repair.steps_per_token} * YY_CAST (long, yypassed);
  yym->yyspent += yytrial.yysteps;
  yym->yylast_failure = yyplace;
  yym->yyfailed = 1;
  return 0;
}

static void
yylr_plan (yylr_mender_t *yym, const yy_state_t *yytop, const ${repair_kind} *yyinsertable)
{
  yylr_search_t yysearch;
  memset (&yysearch, 0, sizeof yysearch);
  for (; yysearch.yycount < yym->yycount; ++yysearch.yycount)
    yysearch.yywindow[yysearch.yycount] = yym->yyring[YYLR_RING (yym, yysearch.yycount)];
  yysearch.yylast_step = YYLR_RESERVE - yym->yyspent < ${repair.budget}L ? YYLR_RESERVE - yym->yyspent : ${repair.budget}L;
  yym->yyplanned = yylr_find_repair (&yysearch, yytop, yym->yyprevious, yyinsertable, yym->yyplan);
  yym->yydone = 0;
  yym->yyspent += yysearch.yytrial.yysteps;
}

static int
yylr_has_error_rule (const yy_state_t *yytop, const yy_state_t *yybottom)
{
  long yydepth;
  for (yydepth = 0; yydepth < ${repair.reach} && yydepth <= yytop - yybottom; ++yydepth)
    if (yylr_error_shift (YYLR_CODE (yytop[-yydepth])) < YYLR_CODES)
      return 1;
  return 0;
}

/* Says what the parser, which needs a token, is to do next.  While it recovers by an error rule, it
   gets every token.  */
static int
yylr_advise (yylr_mender_t *yym, const yy_state_t *yytop, const yy_state_t *yybottom, int yyrecovering, const ${repair_kind} *yyinsertable)
{
  const yylr_token_t *yynext = yym->yyring + yym->yyfirst;
  if (yym->yycount == 0)
    return YYLR_READ;
  yym->yyindex = yym->yyfirst;
  yym->yykind = yynext->yykeyword && yylr_fits (yytop, yynext->yykeyword) ? yynext->yykeyword : yynext->yykind;
  if (yyrecovering || yym->yyended)
    {
      yym->yyplanned = yym->yygathering = 0;
      return yylr_dequeue (yym, YYLR_TAKE);
    }
  for (;;)
    {
      int yyis_quiet;
      if (!yym->yygathering)
        {
          const yyedit_t *yyedit = yym->yydone < yym->yyplanned ? yym->yyplan + yym->yydone++ : YY_NULLPTR;
          if (yyedit && yyedit->action == YYEDIT_INSERT)
            {
              yym->yykind = yyedit->token;
              return YYLR_INSERT;
            }
          /* With the token error, the scanner has reported an error itself.  */
          if (yynext->yykind == 1 && !yyedit)
            {
              yym->yyquiet_until = yym->yytaken + 3;
              yym->yyfailed = 1;
            }
          if (yyedit && yyedit->action == YYEDIT_DELETE)
            return yylr_dequeue (yym, YYLR_DROP);
          if (yynext->yykind == 1 || (2 * YYLR_RESERVE < yym->yyspent && yynext->yykind != 0))
            return yylr_dequeue (yym, YYLR_DROP);
          if (yylr_fits_or_pay (yym, yytop))
            return yylr_dequeue (yym, YYLR_TAKE);
          if (yym->yyskipping_after == yym->yytaken + 1)
            return yym->yykind == 0 ? YYLR_GIVE_UP : yylr_dequeue (yym, YYLR_DROP);
        }
      yym->yygathering = yym->yycount < YYLR_DISTANCE_AHEAD && yym->yyring[YYLR_RING (yym, yym->yycount - 1)].yykind != 0;
      if (yym->yygathering)
        return YYLR_READ;
      yylr_plan (yym, yytop, yyinsertable);
      if (!yym->yyplanned && yylr_has_error_rule (yytop, yybottom))
        return yylr_dequeue (yym, YYLR_TAKE);
      yyis_quiet = yym->yytaken < yym->yyquiet_until;
      if (!yym->yyplanned)
        {
          yym->yyskipping_after = yym->yytaken + 1;
          yym->yyquiet_until = yym->yytaken + 3;
        }
      if (!yyis_quiet)
        return YYLR_REPORT;
    }
}

