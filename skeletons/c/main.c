@# The program of --main.
@if tree

/* Prints the tree, and returns whether the text has errors.  */
static int
yylr_print_tree (yyinput *yyin, ${prefix}tree_format yyformat)
{
  ${prefix}tree *yyself = ${prefix}tree_parse (yyin);
  if (yyself)
    ${prefix}tree_write (yyself, yyself->root, yyformat, stdout);
  ${prefix}tree_free (yyself);
  return yyin->errors != 0;
}
@end

static int
yylr_parse_file (const char *yypath${tree?, const char *yyoption})
{
  const int yyis_standard = strcmp (yypath, "-") == 0;
  FILE *yystream = yyis_standard ? stdin : fopen (yypath, "rb");
  yyinput yyin;
  int yystatus = 2;
  yyinput_init (&yyin, yyis_standard ? "<stdin>" : yypath, "", 0);
  if (!yystream || yyinput_read (&yyin, yyin.name, yystream) != 0)
    perror (yyin.name);
@if tree
  else if (yyoption)
    yystatus = yylr_print_tree (&yyin, strcmp (yyoption, "--json") == 0 ? ${upper_prefix}TREE_JSON : ${upper_prefix}TREE_FLAT);
@end
  else
    yystatus = yyparse (&yyin) != 0 || yyin.errors != 0;
  yyinput_free (&yyin);
  if (yystream && !yyis_standard)
    fclose (yystream);
  return yystatus;
}

int
main (int yycount, char **yyarguments)
{
@if tree
  const char *yyoption = 1 < yycount && (strcmp (yyarguments[1], "--tree") == 0 || strcmp (yyarguments[1], "--json") == 0) ? yyarguments[1] : YY_NULLPTR;
@end
  int yyi = ${tree?yyoption ? 2 : }1;
  int yyworst = yycount <= yyi ? yylr_parse_file ("-"${tree?, yyoption}) : 0;
  for (; yyi < yycount; ++yyi)
    {
      const int yystatus = yylr_parse_file (yyarguments[yyi]${tree?, yyoption});
      if (yyworst < yystatus)
        yyworst = yystatus;
    }
  return yyworst;
}
