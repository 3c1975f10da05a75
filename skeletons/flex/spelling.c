@# How the three kinds of scanner reach their state, and pass it on.
@set g ${reentrant?yyg->}
@set self ${reentrant?yyscan_t yyscanner$:void}
@set and_self ${reentrant?, yyscan_t yyscanner}
@set me ${reentrant?yyscanner}
@set and_me ${reentrant?, yyscanner}
@set member ${cxx?yyFlexLexer::}
@set local ${!cxx?static }
@set stream ${cxx?std::istream &$:FILE *}
@# The class is declared in <FlexLexer.h>, so there our own state lives in members that are free.
@set token ${cxx?yy_last_accepting_cpos$:${g}yysc_token}
@set limit ${cxx?yy_full_match$:${g}yysc_limit}
@set trail ${cxx?yy_state_buf$:${g}yysc_trail}
@set trail_size ${cxx?yy_lp$:${g}yysc_trail_size}
@set heads ${cxx?yy_full_state$:${g}yysc_heads}
@set heads_size ${cxx?yy_full_lp$:${g}yysc_heads_size}
@set match ${cxx?yy_get_previous_state$:yysc_match}
