@# The members that only the C++ class has.

yyFlexLexer::yyFlexLexer (std::istream &yynew_in, std::ostream &yynew_out)
  : yyin (yynew_in.rdbuf ()), yyout (yynew_out.rdbuf ())
{
  ctor_common ();
}

yyFlexLexer::yyFlexLexer (std::istream *yynew_in, std::ostream *yynew_out)
  : yyin (std::cin.rdbuf ()), yyout (std::cout.rdbuf ())
{
  if (yynew_in)
    yyin.rdbuf (yynew_in->rdbuf ());
  if (yynew_out)
    yyout.rdbuf (yynew_out->rdbuf ());
  ctor_common ();
}

void
yyFlexLexer::ctor_common ()
{
  yytext = NULL;
  yyleng = yy_flex_debug = yy_init = yy_start = yy_did_buffer_switch_on_eof = 0;
  yylineno = 1;
  yy_buffer_stack = NULL;
  yy_buffer_stack_top = yy_buffer_stack_max = 0;
  yy_start_stack = yy_state_buf = yy_state_ptr = yy_full_state = NULL;
  yy_start_stack_ptr = yy_start_stack_depth = 0;
  yy_last_accepting_state = yy_full_lp = yy_lp = yy_looking_for_trail_begin = 0;
  yy_more_flag = yy_more_len = yy_more_offset = yy_prev_more_offset = 0;
  yy_load_buffer_state ();
}

yyFlexLexer::~yyFlexLexer ()
{
@include flex/release.c
}

void
yyFlexLexer::switch_streams (std::istream &yynew_in, std::ostream &yynew_out)
{
  std::streambuf *yysink = yynew_out.rdbuf ();
  yy_delete_buffer (YY_CURRENT_BUFFER);
  yy_switch_to_buffer (yy_create_buffer (yynew_in, YY_BUF_SIZE));
  yyout.rdbuf (yysink);
}

void
yyFlexLexer::switch_streams (std::istream *yynew_in, std::ostream *yynew_out)
{
  switch_streams (yynew_in ? *yynew_in : yyin, yynew_out ? *yynew_out : yyout);
}

yy_buffer_state *
yyFlexLexer::yy_create_buffer (std::istream *yyfile, int yysize)
{
  return yy_create_buffer (yyfile ? *yyfile : yyin, yysize);
}

void
yyFlexLexer::yyrestart (std::istream *yyfile)
{
  yyrestart (yyfile ? *yyfile : yyin);
}

int
yyFlexLexer::LexerInput (char *yyinto, int yyroom)
{
  if (yyin.eof () || yyin.fail ())
    return 0;
#ifdef YY_INTERACTIVE
  /* A byte at a time, so that the stream stays just past the last token. */
  int yycount = yyroom > 0 && yyin.get (*yyinto);
#else
  int yycount = (int) yyin.read (yyinto, yyroom).gcount ();
#endif
  return yyin.bad () ? -1 : yycount;
}

void
yyFlexLexer::LexerOutput (const char *yyfrom, int yysize)
{
  yyout.write (yyfrom, yysize);
}

void
yyFlexLexer::LexerError (const char *yymessage)
{
  std::cerr << yymessage << std::endl;
  exit (YY_EXIT_FAILURE);
}
@if has_main

int
main ()
{
  ${derived_class?${derived_class}$:yyFlexLexer} yyscanner;
  yyscanner.yylex ();
  return 0;
}
@end
