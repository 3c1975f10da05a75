
@if cxx
  @if interactive
#define YY_INTERACTIVE
  @end
#include <FlexLexer.h>
  @if derived_class
#define YY_DECL int ${derived_class}::yylex ()
  @end
@else
void yyrestart (FILE *yyfile${and_self});
YY_BUFFER_STATE yy_create_buffer (FILE *yyfile, int yysize${and_self});
void yy_delete_buffer (YY_BUFFER_STATE yyb${and_self});
void yy_flush_buffer (YY_BUFFER_STATE yyb${and_self});
void yy_switch_to_buffer (YY_BUFFER_STATE yyb${and_self});
void yypush_buffer_state (YY_BUFFER_STATE yyb${and_self});
void yypop_buffer_state (${self});
YY_BUFFER_STATE yy_scan_buffer (char *yybase, yy_size_t yysize${and_self});
YY_BUFFER_STATE yy_scan_bytes (const char *yybytes, int yysize${and_self});
YY_BUFFER_STATE yy_scan_string (const char *yystring${and_self});
@end
void *yyalloc (yy_size_t yysize${and_self});
void *yyrealloc (void *yyblock, yy_size_t yysize${and_self});
void yyfree (void *yyblock${and_self});
@if !cxx && !reentrant

extern FILE *yyin, *yyout;
extern char ${array?yytext[]$:*yytext};
extern int yyleng;
extern int yylineno;
  @if !in_header
extern int yy_flex_debug;
  @end
@end
@if !wraps

  @if !cxx
#define ${prefix}wrap(${me}) 1
  @end
#define YY_SKIP_YYWRAP
@end
