@# The program of --main.

namespace
{
int yylr_parse_file (const std::string& yypath${tree?, const std::string& yyoption})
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
@if tree
  if (!yyoption.empty ())
    {
      yylr_parser_t::tree yytree;
      const int yystatus = yylr_parser_t ().parse (yyin, yytree);
      yytree.write (std::cout, yytree.root (), yyoption == "--json" ? yytree.as_json : yytree.as_flat);
      return yystatus;
    }
@end
  return yylr_parser_t ().parse (yyin) != 0 || yyin.errors != 0;
}
}

int main (int yycount, char** yyarguments)
{
@if tree
  const bool yyprints = 1 < yycount && (strcmp (yyarguments[1], "--tree") == 0 || strcmp (yyarguments[1], "--json") == 0);
  const std::string yyoption = yyprints ? yyarguments[1] : "";
@end
  int yyi = ${tree?yyprints ? 2 : }1;
  int yyworst = yycount <= yyi ? yylr_parse_file ("-"${tree?, yyoption}) : 0;
  for (; yyi < yycount; ++yyi)
    {
      const int yystatus = yylr_parse_file (yyarguments[yyi]${tree?, yyoption});
      if (yyworst < yystatus)
        yyworst = yystatus;
    }
  return yyworst;
}
