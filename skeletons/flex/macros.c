@if reentrant

#define yyin yyg->yyin_r
#define yyout yyg->yyout_r
#define yyextra yyg->yyextra_r
#define yyleng yyg->yyleng_r
#define yytext yyg->yytext_r
#define yy_flex_debug yyg->yy_flex_debug_r
#define yylineno (YY_CURRENT_BUFFER_LVALUE->yy_bs_lineno)
#define yycolumn (YY_CURRENT_BUFFER_LVALUE->yy_bs_column)
@end
@if !array
#define yytext_ptr ${reentrant?yytext_r$:yytext}
@end

typedef unsigned char YY_CHAR;
@if !cxx
typedef int yy_state_type;
@end
#define YY_NULL 0
#define YY_SC_TO_UI(yyc) ((YY_CHAR) (yyc))
#define YY_END_OF_BUFFER_CHAR 0

#define BEGIN ${g}yy_start = 1 + 2 *
#define YY_START ((${g}yy_start - 1) / 2)
#define YYSTATE YY_START

/* The values of yy_act: the rules from 1, and then the end of the file in each start condition. */
#define YY_NUM_RULES ${rule_count}
#define YY_END_OF_BUFFER (YY_NUM_RULES + 1)
#define YY_STATE_EOF(yycondition) (YY_END_OF_BUFFER + 1 + (yycondition))

/* The values of yy_buffer_status. A new buffer takes its file from yyin. When the end is pending,
   the file has ended, but some of its text is still to be matched. */
#define YY_BUFFER_NEW 0
#define YY_BUFFER_NORMAL 1
#define YY_BUFFER_EOF_PENDING 2

/* What yy_get_next_buffer returns. */
#define EOB_ACT_CONTINUE_SCAN 0
#define EOB_ACT_END_OF_FILE 1
#define YYSC_FAILED (-1)

#define YY_CURRENT_BUFFER_LVALUE ${g}yy_buffer_stack[${g}yy_buffer_stack_top]
#define YY_CURRENT_BUFFER (${g}yy_buffer_stack ? YY_CURRENT_BUFFER_LVALUE : NULL)
#define YYSC_END (YY_CURRENT_BUFFER_LVALUE->yy_ch_buf + ${g}yy_n_chars)
/* The same, but kept at hand for the vector code. */
#define YYSC_LIMIT ${limit}
#define YY_NEW_FILE yyrestart (yyin${and_me})
#define YY_FLUSH_BUFFER yy_flush_buffer (YY_CURRENT_BUFFER${and_me})
#define YY_AT_BOL() (YY_CURRENT_BUFFER_LVALUE->yy_at_bol)
#define yy_new_buffer yy_create_buffer

/* Makes a buffer for yyin if there is none, and says whether there is one now. */
#define YYSC_HAS_BUFFER() \
  (YY_CURRENT_BUFFER || (yyrestart (${cxx?yyin$:yyin ? yyin : stdin}${and_me}), YY_CURRENT_BUFFER))
#define yy_set_interactive(yyon) \
  { if (YYSC_HAS_BUFFER ()) YY_CURRENT_BUFFER_LVALUE->yy_is_interactive = (yyon); }
#define yy_set_bol(yyon) { if (YYSC_HAS_BUFFER ()) YY_AT_BOL () = (yyon); }

@if rejects
#define REJECT { goto yysc_reject; }
@else
#define REJECT reject_used_but_not_detected
@end
@if uses_more
#define yymore() (${g}yy_more_flag = 1)
@else
#define yymore() yymore_used_but_not_detected
@end
/* How much of yytext is from earlier matches, and how much of that is still in the buffer. */
#define YYSC_MORE ${uses_more?${g}yy_more_len$:0}
#define YY_MORE_ADJ ${array?0$:YYSC_MORE}
@if has_unput
#define unput(yyc) yyunput (yyc, ${g}yytext_ptr${and_me})
@end

/* Ends yytext at yy_cp, where the next token starts. */
#define YYSC_HOLD(yyat) (${g}yy_hold_char = *(yyat), *(yyat) = '\0', ${g}yy_c_buf_p = (yyat))
@if array
#define YY_DO_BEFORE_ACTION \
  ${token} = ${g}yytext_ptr = yy_bp; \
  YYSC_HOLD (yy_cp); \
  yysc_copy_text (${me});
@else
#define YY_DO_BEFORE_ACTION \
  YYSC_HOLD (yy_cp); \
  ${token} = yytext = yy_bp - YY_MORE_ADJ; \
  yyleng = (int) (yy_cp - yy_bp) + YY_MORE_ADJ;
@end

@if counts_lines
#define YYSC_UNCOUNT_LINES(yyfrom) \
  if (YY_CURRENT_BUFFER) yylineno -= yysc_newlines (yyfrom, ${g}yy_c_buf_p, YYSC_LIMIT)
@else
#define YYSC_UNCOUNT_LINES(yyfrom) (void) 0
@end
/* Some users write their own yyless with these two. */
#define YY_LESS_LINENO(yycount) YYSC_UNCOUNT_LINES (${token} + (yycount))
#define YY_RESTORE_YY_MORE_OFFSET
@if array
#define YYSC_KEEP(yystart, yycount) yysc_keep_text ((int) (yycount)${and_me})
@else
#define YYSC_KEEP(yystart, yycount) \
  { \
    int yysc_kept = (int) (yycount); \
    char *yysc_rest = (yytext = (yystart)) + yysc_kept; \
    *${g}yy_c_buf_p = ${g}yy_hold_char; \
    YYSC_UNCOUNT_LINES (yysc_rest); \
    YYSC_HOLD (yysc_rest); \
    yyleng = yysc_kept; \
  }
@end
/* In an action it counts from the start of the token, even if the action has moved yytext. */
#define yyless(yycount) \
  do \
    { \
      YYSC_KEEP (${token}, yycount); \
      yy_bp = ${token} + YY_MORE_ADJ; \
      yy_cp = ${g}yy_c_buf_p; \
    } \
  while (0)
@if expands_m4_names && reentrant
#define M4_YY_DECL_GUTS_VAR() struct yyguts_t *yyg = (struct yyguts_t *) yyscanner
@elif expands_m4_names
#define M4_YY_DECL_GUTS_VAR()
@end
@if expands_m4_names
#define M4_YY_CALL_ONLY_ARG ${me}
#define M4_YY_CALL_LAST_ARG ${and_me}
@end
