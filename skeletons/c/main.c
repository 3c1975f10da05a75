@# The program of --main.

static int
yylr_parse_file (const char *yypath)
{
  const int yyis_standard = strcmp (yypath, "-") == 0;
  FILE *yystream = yyis_standard ? stdin : fopen (yypath, "rb");
  yyinput yyin;
  int yystatus = 2;
  yyinput_init (&yyin, yyis_standard ? "<stdin>" : yypath, "", 0);
  if (yystream && yyinput_read (&yyin, yyin.name, yystream) == 0)
    yystatus = yyparse (&yyin) != 0 || yyin.errors != 0;
  else
    perror (yyin.name);
  yyinput_free (&yyin);
  if (yystream && !yyis_standard)
    fclose (yystream);
  return yystatus;
}

int
main (int yycount, char **yyarguments)
{
  int yyworst = yycount < 2 ? yylr_parse_file ("-") : 0;
  int yyi;
  for (yyi = 1; yyi < yycount; ++yyi)
    {
      const int yystatus = yylr_parse_file (yyarguments[yyi]);
      if (yyworst < yystatus)
        yyworst = yystatus;
    }
  return yyworst;
}
