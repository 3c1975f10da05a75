/* The message that names yycount tokens: the unexpected one, and then the expected ones.  */
static const char *
yylr_message_format (int yycount)
{
  switch (yycount)
    {
    case 1: return YY_("syntax error, unexpected %s");
    case 2: return YY_("syntax error, unexpected %s, expecting %s");
    case 3: return YY_("syntax error, unexpected %s, expecting %s or %s");
    case 4: return YY_("syntax error, unexpected %s, expecting %s or %s or %s");
    case 5: return YY_("syntax error, unexpected %s, expecting %s or %s or %s or %s");
    default: return YY_("syntax error");
    }
}
