@# The table once more, for code that was written against Bison's. The parser itself never reads it.
/* States have the numbers of the report, and rules one more than theirs.

   The action of a state S on a token kind K is yytable[yypact[S] + K], if that index is from 0 to
   YYLAST and yycheck has K there.  A positive action shifts, and a negative one reduces or is
   YYTABLE_NINF, an error.  Otherwise S reduces by yydefact[S], where 0 is an error.  */
#define YYLAST (${bison.table.size} - 1)
#define YYPACT_NINF (${bison.no_row})
#define YYTABLE_NINF (${bison.error})
#define yypact_value_is_default(Row) ((Row) == YYPACT_NINF)
#define yytable_value_is_error(Action) ((Action) == YYTABLE_NINF)

static const ${bison.rows.type} yypact[] =
{
${bison.rows}
};

static const ${bison.default_rules.type} yydefact[] =
{
${bison.default_rules}
};

/* Likewise, the goto from S on the nonterminal YYNTOKENS + N is yytable[yypgoto[N] + S] if yycheck
   has S there, and otherwise yydefgoto[N].  */
static const ${bison.columns.type} yypgoto[] =
{
${bison.columns}
};

static const ${bison.default_gotos.type} yydefgoto[] =
{
${bison.default_gotos}
};

static const ${bison.table.type} yytable[] =
{
${bison.table}
};

static const ${bison.check.type} yycheck[] =
{
${bison.check}
};

/* The symbol that leads into each state.  */
static const ${bison.state_symbols.type} yystos[] =
{
${bison.state_symbols}
};

/* The left side, the length and the line of each rule.  */
static const ${bison.left_sides.type} yyr1[] =
{
${bison.left_sides}
};

static const ${bison.lengths.type} yyr2[] =
{
${bison.lengths}
};

static const ${bison.lines.type} yyrline[] =
{
${bison.lines}
};
