@# Part of the parsing function. What follows it accepts.
/* The slot yylr_next accepts, or has no rule.  */
yyspecial:
  yylen = 0;
  if (yylr_next < YYLR_FIRST_ACCEPTING)
    goto yyerrlab;
