/* The message that %error gives to a syntax error in that state on that kind of token, or null.  */
static const char *
yylr_example (int yystate, int yykind)
{
@for examples
  if (yystate == ${example.state} && (yykind == ${example.terminal} || yykind < 0))
    return ${example.message};
@end
  return YY_NULLPTR;
}
