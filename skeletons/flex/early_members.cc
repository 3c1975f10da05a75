@# These come before the user's code, which may define macros with their names.
@if !wraps

int
yyFlexLexer::yywrap ()
{
  return 1;
}
@end
@if derived_class

int
yyFlexLexer::yylex ()
{
  LexerError ("yyFlexLexer::yylex invoked but %option yyclass used");
  return 0;
}
@end
