@# The program of --main.

namespace
{
int yylr_parse_file (const std::string& yypath)
{
  std::ifstream yyfile;
  if (yypath != "-")
    yyfile.open (yypath.c_str (), std::ios::binary);
  std::istream& yystream = yypath == "-" ? std::cin : yyfile;
  const bool yyis_open = yystream.good ();
  yyinput yyin (yypath == "-" ? "<stdin>" : yypath.c_str (), yystream);
  if (!yyis_open || yystream.bad ())
    {
      std::perror (yyin.name);
      return 2;
    }
  return yylr_parser_t ().parse (yyin) != 0 || yyin.errors != 0;
}
}

int main (int yycount, char** yyarguments)
{
  int yyworst = yycount < 2 ? yylr_parse_file ("-") : 0;
  for (int yyi = 1; yyi < yycount; ++yyi)
    {
      const int yystatus = yylr_parse_file (yyarguments[yyi]);
      if (yyworst < yystatus)
        yyworst = yystatus;
    }
  return yyworst;
}
