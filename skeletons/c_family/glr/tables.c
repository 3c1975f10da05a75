/* The action YYLR_FIRST_SPLIT + N stands for those from yyglr_split_starts[N] to the next such start.  */
#define YYLR_FIRST_SPLIT (YYLR_CODES + YYLR_SLOTS)
static const ${split_starts.type} yyglr_split_starts[] =
{
${split_starts}
};

static const ${split_actions.type} yyglr_split_actions[] =
{
${split_actions}
};

/* For each slot's rule: its %dprec, and the number of its %merge function.  0 is none.  */
static const ${slot_dprecs.type} yyglr_dprecs[] =
{
${slot_dprecs}
};

static const ${slot_mergers.type} yyglr_mergers[] =
{
${slot_mergers}
};

/* For a predicate, one more than the number of symbols that it looks at.  0 for other rules.  */
static const ${slot_reaches.type} yyglr_reaches[] =
{
${slot_reaches}
};
