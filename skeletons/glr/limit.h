@# It comes before YYMAXDEPTH gets its default.
/* The graph of stacks grows as far as memory allows, unless the user has set a limit.  */
#if defined YYSTACKEXPANDABLE && !YYSTACKEXPANDABLE && defined YYINITDEPTH
# define YYMOST_NODES YYINITDEPTH
#elif defined YYSTACKEXPANDABLE && !YYSTACKEXPANDABLE
# define YYMOST_NODES 200
#elif defined YYMAXDEPTH
# define YYMOST_NODES YYMAXDEPTH
#else
# define YYMOST_NODES 0x40000000
#endif
