
#ifndef YY_DECL
# define YY_DECL_IS_OURS 1
  @if cxx
# define YY_DECL int yyFlexLexer::yylex ()
  @else
    @set parameters ${bridge?YYSTYPE *yylval_param${locations?, YYLTYPE *yylloc_param}${and_self}$:${self}}
extern int yylex (${parameters});
# define YY_DECL int yylex (${parameters})
  @end
#endif
