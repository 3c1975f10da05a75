@# Part of the parsing function: getting a token into yychar, and its kind into yylr_kind.
yyread:
@if repair
  if (YYLR_UNLIKELY (yylr_mender.yybusy))
    goto yymend;

yyread_ahead:
@end
@if push
  if (YYLR_WITH_CHANCE (0.95, yyps->yyphase == YYLR_WAITING))
    {
      YYDPRINTF ((stderr, "Return for a new token:\n"));
      yyresult = YYPUSH_MORE;
      goto yysuspend;
    }
  yyps->yyphase = YYLR_WAITING;

yyreceive:
  YYDPRINTF ((stderr, "Reading a token\n"));
  yychar = yypushed_char;
  if (!YYLR_UNLIKELY (!yypushed_val))
    yylval = *yypushed_val;
  @if locations
  if (!YYLR_UNLIKELY (!yypushed_loc))
    yylloc = *yypushed_loc;
  @end
@else
  YYDPRINTF ((stderr, "Reading a token\n"));
  @if scanner.asks
  yyin->yystack = ${repair?yylr_mender.yybusy ? YY_NULLPTR : }yyssp;${glr? yyin->yysplit = YY_NULLPTR;}
  @end
  yychar = ${next_token};
@end

@if repair
  yylr_kind = yylr_kind_of (yychar < 0 ? 0 : yychar);
  if (YYLR_UNLIKELY (yylr_mender.yybusy || yylr_kind <= 1))
    goto yyqueue;
  yylr_first = yylr_action (yylr_next, yylr_kind);
  if (YYLR_UNLIKELY (!yylr_leads_to_shift (yyssp, YY_CAST (int, yylr_kind), YY_CAST (int, yylr_first))))
    goto yyqueue;
  YYLR_PASS (&yylr_mender, yylr_kind);
  if (!YYLR_TRACING)
    {
      yylr_seen = yychar;
      yytoken = YY_CAST (yysymbol_kind_t, yylr_kind);
      yylr_next = yylr_first;
      goto yyact;
    }

@end
yydecide:
  if (YYLR_UNLIKELY (YYLR_DENSE_TOKENS <= YY_CAST (unsigned, yychar) || yychar == ${token.error}))
    {
      if (yychar == ${token.error})
        {
          /* The scanner has reported an error itself.  */
@if glr
          yytoken = ${S}YYerror;
          goto yyreported;
@else
          yychar = ${token.undefined};
  @if locations
          yyerror_range[1] = yylloc;
  @end
          goto yyerrlab1;
@end
        }
      if (yychar < 0)
        yychar = ${token.end};
      yylr_kind = yylr_kind_of (yychar);
    }
  else
    yylr_kind = YY_CAST (long, YYLR_DENSE_KIND (YY_CAST (unsigned, yychar)));
  yylr_seen = yychar;
  yytoken = YY_CAST (yysymbol_kind_t, yylr_kind);
  if (yytoken == ${S}YYEOF)
    YYDPRINTF ((stderr, "Now at end of input.\n"));
  else
    YY_SYMBOL_PRINT ("Next token is", yytoken, &yylval, &yylloc);
