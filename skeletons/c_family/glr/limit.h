@# It comes before YYMAXDEPTH gets its default.
/* The most bytes that split stacks may take.  Past that the parser says "memory exhausted".  */
#ifndef YYMAXGRAPH
# define YYMAXGRAPH 0x40000000
#endif
/* The user's limit on the stack is one on their nodes too.  */
#if defined YYSTACKEXPANDABLE && !YYSTACKEXPANDABLE && defined YYINITDEPTH
# define YYGLR_MOST_NODES YYINITDEPTH
#elif defined YYSTACKEXPANDABLE && !YYSTACKEXPANDABLE
# define YYGLR_MOST_NODES 200
#elif defined YYMAXDEPTH
# define YYGLR_MOST_NODES YYMAXDEPTH
#else
# define YYGLR_MOST_NODES 0x40000000
#endif
