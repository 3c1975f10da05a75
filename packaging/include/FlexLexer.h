// The classes of scanners in C++. Their members, and the order of those, are the same as in the
// header of flex 2.6.4, so a program may use either header.
//
// For several scanners, include the file once for each, with yyFlexLexer defined as its class:
//
//   #undef yyFlexLexer
//   #define yyFlexLexer jsonFlexLexer
//   #include <FlexLexer.h>

#ifndef __FLEX_LEXER_H
#define __FLEX_LEXER_H

#include <iostream>

extern "C++" {

struct yy_buffer_state;
typedef int yy_state_type;

// What all scanners have in common.
class FlexLexer {
 public:
  virtual ~FlexLexer() {}

  virtual void yy_switch_to_buffer(yy_buffer_state* yybuffer) = 0;
  virtual yy_buffer_state* yy_create_buffer(std::istream* yyfile, int yysize) = 0;
  virtual yy_buffer_state* yy_create_buffer(std::istream& yyfile, int yysize) = 0;
  virtual void yy_delete_buffer(yy_buffer_state* yybuffer) = 0;
  virtual void yyrestart(std::istream* yyfile) = 0;
  virtual void yyrestart(std::istream& yyfile) = 0;
  virtual int yylex() = 0;
  // A null pointer leaves that stream as it is.
  virtual void switch_streams(std::istream* yynew_in, std::ostream* yynew_out) = 0;
  virtual void switch_streams(std::istream& yynew_in, std::ostream& yynew_out) = 0;

  int yylex(std::istream& yynew_in, std::ostream& yynew_out) {
    return switch_streams(yynew_in, yynew_out), yylex();
  }
  int yylex(std::istream* yynew_in, std::ostream* yynew_out = 0) {
    return switch_streams(yynew_in, yynew_out), yylex();
  }

  const char* YYText() const { return yytext; }
  int YYLeng() const { return yyleng; }
  int lineno() const { return yylineno; }  // It stays 1 without %option yylineno.
  int debug() const { return yy_flex_debug; }
  void set_debug(int yyon) { yy_flex_debug = yyon; }  // It needs %option debug.

 protected:
  char* yytext;
  int yyleng, yylineno, yy_flex_debug;
};
}

#endif

#if defined yyFlexLexer || !defined yyFlexLexerOnce
#define yyFlexLexerOnce

extern "C++" {

class yyFlexLexer : public FlexLexer {
 public:
  yyFlexLexer(std::istream& yynew_in, std::ostream& yynew_out);
  // Null pointers stand for std::cin and std::cout.
  yyFlexLexer(std::istream* yynew_in = 0, std::ostream* yynew_out = 0);
  virtual ~yyFlexLexer();

  virtual int yylex();
  virtual int yywrap();
  virtual void switch_streams(std::istream& yynew_in, std::ostream& yynew_out);
  virtual void switch_streams(std::istream* yynew_in = 0, std::ostream* yynew_out = 0);
  void yyrestart(std::istream* yyfile);
  void yyrestart(std::istream& yyfile);

  yy_buffer_state* yy_create_buffer(std::istream* yyfile, int yysize);
  yy_buffer_state* yy_create_buffer(std::istream& yyfile, int yysize);
  void yy_delete_buffer(yy_buffer_state* yybuffer);
  void yy_switch_to_buffer(yy_buffer_state* yybuffer);
  void yypush_buffer_state(yy_buffer_state* yybuffer);
  void yypop_buffer_state();

 protected:
  // A derived class may replace these. LexerInput returns 0 at the end, and -1 after an error.
  virtual int LexerInput(char* yyinto, int yyroom);
  virtual void LexerOutput(const char* yyfrom, int yysize);
  virtual void LexerError(const char* yymessage);

  // For actions.
  int yyinput();
  void yyunput(int yyc, char* yystart);
  void yy_flush_buffer(yy_buffer_state* yybuffer);
  void yy_push_state(int yycondition);
  void yy_pop_state();
  int yy_top_state();

  // The rest is the scanner's own.
  void yyensure_buffer_stack();
  void yy_init_buffer(yy_buffer_state* yybuffer, std::istream& yyfile);
  void yy_load_buffer_state();
  int yy_get_next_buffer();
  yy_state_type yy_get_previous_state();
  yy_state_type yy_try_NUL_trans(yy_state_type yystate);

  int yy_start_stack_ptr, yy_start_stack_depth, *yy_start_stack;
  std::istream yyin;
  std::ostream yyout;
  char yy_hold_char;
  int yy_n_chars;
  char* yy_c_buf_p;
  int yy_init, yy_start, yy_did_buffer_switch_on_eof;
  size_t yy_buffer_stack_top, yy_buffer_stack_max;
  yy_buffer_state** yy_buffer_stack;
  yy_state_type yy_last_accepting_state;
  char* yy_last_accepting_cpos;
  yy_state_type *yy_state_buf, *yy_state_ptr;
  char* yy_full_match;
  int *yy_full_state, yy_full_lp, yy_lp, yy_looking_for_trail_begin;
  int yy_more_flag, yy_more_len, yy_more_offset, yy_prev_more_offset;

 private:
  void ctor_common();
};
}

#endif
