@# Part of the parsing function: the stack is full.
      YYPTRDIFF_T yylr_used = yyssp - yyss + 1;
      yylen = 0;
#ifdef yyoverflow
      {
        /* Copies, so that taking their addresses keeps nothing out of a register.  */
        yy_state_t *yyss1 = yyss;
        yylr_value_t *yyvs1 = yyvs;
@if locations
        yylr_location_t *yyls1 = yyls;
@end
        yyoverflow (YY_("memory exhausted"),
                    &yyss1, yylr_used * YY_CAST (YYPTRDIFF_T, sizeof *yyssp),
                    &yyvs1, yylr_used * YY_CAST (YYPTRDIFF_T, sizeof *yyvsp),
@if locations
                    &yyls1, yylr_used * YY_CAST (YYPTRDIFF_T, sizeof *yylsp),
@end
                    &yystacksize);
        yyssp = (yyss = yyss1) + yylr_used - 1;
        yyvsp = (yyvs = yyvs1) + yylr_used - 1;
@if locations
        yylsp = (yyls = yyls1) + yylr_used - 1;
@end
      }
#else
      {
        YYPTRDIFF_T yylr_larger = yystacksize < YYMAXDEPTH / 2 ? 2 * yystacksize : YYMAXDEPTH;
        if (YYMAXDEPTH <= yystacksize)
          YYNOMEM;
        YYLR_RELOCATE (yy_state_t, yyss, yyssp, yyssa);
        YYLR_RELOCATE (yylr_value_t, yyvs, yyvsp, yyvsa);
@if locations
        YYLR_RELOCATE (yylr_location_t, yyls, yylsp, yylsa);
@end
@if keeps_states
        {
          yy_state_t *yylr_copy_top;
          yylr_used = yylr_kept + 1;
          YYLR_RELOCATE (yy_state_t, yylr_copy, yylr_copy_top, yylr_first_copy);
          YY_USE (yylr_copy_top);
        }
@end
        yystacksize = yylr_larger;
      }
#endif
      YY_IGNORE_USELESS_CAST_BEGIN
      YYDPRINTF ((stderr, "Stack size increased to %ld\n", YY_CAST (long, yystacksize)));
      YY_IGNORE_USELESS_CAST_END
      if (yyss + yystacksize - 1 <= yyssp)
        YYABORT;
