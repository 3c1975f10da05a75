@# The parser's own messages, translated as Bison's are.
#ifndef YY_
# if defined YYENABLE_NLS && YYENABLE_NLS && ENABLE_NLS
${hide_tokens}
#  include <libintl.h>
${restore_tokens}
#  define YY_(Message) dgettext ("bison-runtime", Message)
# else
#  define YY_(Message) Message
# endif
#endif
@if translations
#ifndef N_
# define N_(Message) Message
#endif
@end
