@# Part of the parsing function: it is compiled as C++, and the user's code has thrown.
    /* The parser frees its own memory.  As in Bison's parsers, no %destructor runs.  */
    if (yylr_block)
      YYFREE (yylr_block);
@if glr
    yyglr_free (&yyglr);
    yyglr_free_cells (&yyglr_cells);
@end
@if push
    yyps->yyphase = YYLR_FINISHED;
    yyps->yyssp = yyss;
@else
    YYLR_RELEASE_STACKS ();
@end
    throw;
