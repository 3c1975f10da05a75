/* The action YYFIRST_SPLIT + N stands for those from yysplit_starts[N] to the next such start.  */
#define YYFIRST_SPLIT (YYNCODES + YYNSLOTS)
static const ${split_starts.type} yysplit_starts[] =
{
${split_starts}
};

static const ${split_actions.type} yysplit_actions[] =
{
${split_actions}
};

/* For each slot's rule: its %dprec, and the number of its %merge function.  0 is none.  */
static const ${slot_dprecs.type} yydprec[] =
{
${slot_dprecs}
};

static const ${slot_mergers.type} yymerger[] =
{
${slot_mergers}
};

/* For a predicate, one more than the number of symbols that it looks at.  0 for other rules.  */
static const ${slot_reaches.type} yyreach[] =
{
${slot_reaches}
};
