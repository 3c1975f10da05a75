@if array

#ifndef YYLMAX
# define YYLMAX 8192
#endif
  @if !reentrant
char yytext[YYLMAX];
  @end
@end
@if reentrant

/* What a yyscan_t points to. Users count on yyextra_r being first. */
struct yyguts_t
{
  YY_EXTRA_TYPE yyextra_r;
  FILE *yyin_r, *yyout_r;
  size_t yy_buffer_stack_top;
  size_t yy_buffer_stack_max;
  YY_BUFFER_STATE *yy_buffer_stack;
  char yy_hold_char;
  int yy_n_chars;
  int yyleng_r;
  char *yy_c_buf_p;
  int yy_init;
  int yy_start;
  int yy_did_buffer_switch_on_eof;
  int yy_start_stack_ptr;
  int yy_start_stack_depth;
  int *yy_start_stack;
  int yylineno_r;
  int yy_flex_debug_r;
  char *yysc_token;
  char *yysc_limit;
  @if array
  char yytext_r[YYLMAX];
  char *yytext_ptr;
  @else
  char *yytext_r;
  @end
  int yy_more_flag, yy_more_len;
  @if rejects
  int *yysc_trail, yysc_trail_size;
  @end
  @if searches
  int *yysc_heads, yysc_heads_size;
  @end
  @if bridge
  YYSTYPE *yylval_r;
  @end
  @if locations
  YYLTYPE *yylloc_r;
  @end
};
  @if bridge
#define yylval yyg->yylval_r
  @end
  @if locations
#define yylloc yyg->yylloc_r
  @end
@end
@if !cxx

  @if has_unput || array
    @if !array
#ifndef YY_NO_UNPUT
    @end
static YYSC_UNUSED void yyunput (int yyc, char *yystart${and_self});
    @if !array
#endif
    @end
  @end
  @if has_input
#ifdef YY_NO_INPUT
#elif defined __cplusplus
static YYSC_UNUSED int yyinput (${self});
#else
static YYSC_UNUSED int input (${self});
#endif
  @end
  @if has_stack && has_yy_push_state
static YYSC_UNUSED void yy_push_state (int yycondition${and_self});
  @end
  @if has_stack && has_yy_pop_state
static YYSC_UNUSED void yy_pop_state (${self});
  @end
  @if has_stack && has_yy_top_state
static YYSC_UNUSED int yy_top_state (${self});
  @end
@end
