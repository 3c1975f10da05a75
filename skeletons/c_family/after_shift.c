@# Part of the parsing function: going on from the state yylr_next, which a shift has pushed.
@if lac
  YY_LAC_DISCARD ("shift");
@end
  if (YYLR_TRACING || YYLR_UNLIKELY (yylr_limit <= yyssp))
    {
      if (${error_status})
        --${error_status};
      goto yypushed;
    }
  if (YYLR_SLOTS <= yylr_next)
    goto yyread;
  goto yyreduce;
