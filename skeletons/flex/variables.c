@if !cxx

static int yy_init_globals (${self});
static void yyensure_buffer_stack (${self});
static void yy_load_buffer_state (${self});
static void yy_init_buffer (YY_BUFFER_STATE yyb, FILE *yyfile${and_self});
static int yy_get_next_buffer (${self});
static int yysc_match (${self});
static yynoreturn void yy_fatal_error (const char *yymessage${and_self});
@end
@if array
static void yysc_copy_text (${self});
static void yysc_keep_text (int yycount${and_self});
@end
@if !cxx && !reentrant

FILE *yyin = ${initializes_streams?stdin$:NULL}, *yyout = ${initializes_streams?stdout$:NULL};
  @if !array
char *yytext;
  @end
int yyleng;
int yylineno = 1;
int yy_flex_debug = ${debugs?1$:0};

static YY_BUFFER_STATE *yy_buffer_stack;
static size_t yy_buffer_stack_top;
static size_t yy_buffer_stack_max;
static char yy_hold_char;
static char *yy_c_buf_p = &yy_hold_char;
static char *yysc_token = &yy_hold_char;
static char *yysc_limit;
static int yy_n_chars;
static int yy_init;
static int yy_start;
static int yy_did_buffer_switch_on_eof;
  @if array
static char *yytext_ptr;
  @end
  @if uses_more
static int yy_more_flag, yy_more_len;
  @end
  @if rejects
static int *yysc_trail, yysc_trail_size;
  @end
  @if searches
static int *yysc_heads, yysc_heads_size;
  @end
  @if has_stack
static int *yy_start_stack, yy_start_stack_ptr, yy_start_stack_depth;
  @end
@end

