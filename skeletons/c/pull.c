@# The pull interface of a parser that has both.
int
yypull_parse (yypstate *yyps${parse.formals})
{
  int yystatus;
@if pure
  yylr_value_t yylval = yyval_default;
  @if locations
  yylr_location_t yylloc = yyloc_default;
  @end
@end
  do
    {
      ${pure?int }yychar = yylex (${lex_arguments});
      yystatus = yypush_parse (yyps${pure?, yychar, &yylval${locations?, &yylloc}}${parse.arguments});
    }
  while (yystatus == YYPUSH_MORE);
  return yystatus;
}

int
yyparse (${parse_formals})
{
  yypstate *yyps = yypstate_new ();
  int yystatus;
  if (!yyps)
    {
@if error_has_location
      yylr_location_t yylloc = yyloc_default;
@end
@if !pure
      if (yypstate_allocated)
        return 2;
@end
      yyerror (${error_arguments}YY_("memory exhausted"));
      return 2;
    }
#if YYLR_CATCHES
  try
    {
      yystatus = yypull_parse (yyps${parse.arguments});
    }
  catch (...)
    {
      yypstate_delete (yyps);
      throw;
    }
#else
  yystatus = yypull_parse (yyps${parse.arguments});
#endif
  yypstate_delete (yyps);
  return yystatus;
}
