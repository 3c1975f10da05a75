@# Part of the parsing function: the stack is full.
      YYPTRDIFF_T yyused = yyssp - yyss + 1;
      yylen = 0;
#ifdef yyoverflow
      {
        /* Copies, so that taking their addresses keeps nothing out of a register.  */
        yy_state_t *yyss1 = yyss;
        yy_value_t *yyvs1 = yyvs;
@if locations
        yy_location_t *yyls1 = yyls;
@end
        yyoverflow (YY_("memory exhausted"),
                    &yyss1, yyused * YY_CAST (YYPTRDIFF_T, sizeof *yyssp),
                    &yyvs1, yyused * YY_CAST (YYPTRDIFF_T, sizeof *yyvsp),
@if locations
                    &yyls1, yyused * YY_CAST (YYPTRDIFF_T, sizeof *yylsp),
@end
                    &yystacksize);
        yyssp = (yyss = yyss1) + yyused - 1;
        yyvsp = (yyvs = yyvs1) + yyused - 1;
@if locations
        yylsp = (yyls = yyls1) + yyused - 1;
@end
      }
#else
      {
        YYPTRDIFF_T yylarger = yystacksize < YYMAXDEPTH / 2 ? 2 * yystacksize : YYMAXDEPTH;
        if (YYMAXDEPTH <= yystacksize)
          YYNOMEM;
        YY_RELOCATE (yy_state_t, yyss, yyssp, yyssa);
        YY_RELOCATE (yy_value_t, yyvs, yyvsp, yyvsa);
@if locations
        YY_RELOCATE (yy_location_t, yyls, yylsp, yylsa);
@end
@if keeps_states
        {
          yy_state_t *yyksp;
          yyused = yykept + 1;
          YY_RELOCATE (yy_state_t, yyks, yyksp, yyksa);
          YY_USE (yyksp);
        }
@end
        yystacksize = yylarger;
      }
#endif
      YYDPRINTF ((stderr, "Stack size increased to %ld\n", YY_CAST (long, yystacksize)));
      if (yyss + yystacksize - 1 <= yyssp)
        YYABORT;
