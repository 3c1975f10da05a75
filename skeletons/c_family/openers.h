@# What `parse.error.opener` needs, in C and in C++.
/* For a state that a closing token leads to: how far down the stack its opener lies, and its kind.  */
static const ${opener_distances.type} yylr_opener_distances[] =
{
${opener_distances}
};

static const ${opener_tokens.type} yylr_opener_tokens[] =
{
${opener_tokens}
};

typedef struct
{
  int yycloser, yyopener;
  long yydepth; /* Of the opener, below the top.  It is negative if no closing token is expected.  */
  unsigned long yyline;
} yylr_opening_t;
#define YYLR_NO_OPENING { 0, 0, -1, 0 }

#ifndef YYLOCATION_LINE
# define YYLOCATION_LINE(Location) ${scanner?(yysc_locate (yyin, (Location).begin), yyin->yyline)$:(Location).${first_line}}
#endif

/* The innermost opener whose closing token is expected.  The caller fills in its line.  */
static yylr_opening_t
yylr_find_opening (const yy_state_t *yytop)
{
  yylr_opening_t yyfound = YYLR_NO_OPENING;
  int yykind;
  for (yykind = 0; yykind < YYNTOKENS; ++yykind)
    {
      yy_state_t yyabove[YYLR_ROOM];
      yylr_trial_t yytrial = { YY_NULLPTR, YY_NULLPTR, 0, 0 };
      int yystate;
      long yydepth;
      yytrial.yyreal = yytop;
      yytrial.yyabove = yyabove;
      yystate = yylr_step (&yytrial, yykind, YY_NULLPTR);
      if (YYLR_CODES <= yystate || !yylr_opener_distances[yystate])
        continue;
      yydepth = (yytop - yytrial.yyreal) - yytrial.yyheight + YY_CAST (long, yylr_opener_distances[yystate]) - 1;
      if (0 <= yyfound.yydepth && yyfound.yydepth <= yydepth)
        continue;
      yyfound.yycloser = yykind;
      yyfound.yyopener = YY_CAST (int, yylr_opener_tokens[yystate]);
      yyfound.yydepth = yydepth;
    }
  return yyfound;
}

