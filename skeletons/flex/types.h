
#ifndef FLEXINT_H
# define FLEXINT_H
# if defined __STDC_VERSION__ && __STDC_VERSION__ >= 199901L
#  include <inttypes.h>
# endif
typedef signed char flex_int8_t;
typedef unsigned char flex_uint8_t;
typedef short flex_int16_t;
typedef unsigned short flex_uint16_t;
typedef int flex_int32_t;
typedef unsigned flex_uint32_t;
#endif

#ifndef yyconst
# define yyconst const
#endif
#ifndef yynoreturn
# ifdef __GNUC__
#  define yynoreturn __attribute__ ((__noreturn__))
# else
#  define yynoreturn
# endif
#endif

#ifndef YY_BUF_SIZE
# define YY_BUF_SIZE 16384
#endif

#ifndef YY_TYPEDEF_YY_SIZE_T
# define YY_TYPEDEF_YY_SIZE_T
typedef size_t yy_size_t;
#endif
#ifndef YY_TYPEDEF_YY_BUFFER_STATE
# define YY_TYPEDEF_YY_BUFFER_STATE
typedef struct yy_buffer_state *YY_BUFFER_STATE;
#endif
@if reentrant
#ifndef YY_TYPEDEF_YY_SCANNER_T
# define YY_TYPEDEF_YY_SCANNER_T
typedef void *yyscan_t;
#endif

@end
#ifndef YY_STRUCT_YY_BUFFER_STATE
# define YY_STRUCT_YY_BUFFER_STATE
struct yy_buffer_state
{
  ${cxx?std::streambuf$:FILE} *yy_input_file;
  char *yy_ch_buf;
  char *yy_buf_pos;      /* Where scanning goes on when the buffer is switched to. */
  int yy_buf_size;       /* The room in yy_ch_buf, without the two NULs at the end. */
  int yy_n_chars;        /* How much of that is filled. */
  int yy_is_our_buffer;  /* Whether yy_ch_buf came from yyalloc. */
  int yy_is_interactive; /* Whether the file is read a line at a time. */
  int yy_at_bol;         /* Whether rules that start with ^ can match next. */
  int yy_bs_lineno;
  int yy_bs_column;
  int yy_fill_buffer;    /* 0 for a text that is all in memory. */
  int yy_buffer_status;
};
#endif
