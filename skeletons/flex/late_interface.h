@# What the code of the first section may prepare for, and so comes after it.

@if includes_unistd
#ifndef YY_NO_UNISTD_H
# ifdef _WIN32
#  include <io.h>
# else
#  include <unistd.h>
# endif
#endif
@end
@if extra_type
#define YY_EXTRA_TYPE ${extra_type}
@else
#ifndef YY_EXTRA_TYPE
# define YY_EXTRA_TYPE void *
#endif
@end
#ifndef YY_READ_BUF_SIZE
# define YY_READ_BUF_SIZE 8192
#endif
#ifndef YY_START_STACK_INCR
# define YY_START_STACK_INCR 25
#endif
@if !cxx

  @if reentrant
int yylex_init (yyscan_t *yyresult);
int yylex_init_extra (YY_EXTRA_TYPE yyvalue, yyscan_t *yyresult);
  @end
int yylex_destroy (${self});
  @for accessors
    @if accessor.gets
${accessor.type} yyget_${accessor.name} (${self});
    @end
    @if accessor.sets
void yyset_${accessor.name} (${accessor.type} yyvalue${and_self});
    @end
  @end

#ifndef YY_SKIP_YYWRAP
# ifdef __cplusplus
extern "C"
# endif
int yywrap (${self});
#endif
@end
