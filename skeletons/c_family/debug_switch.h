#ifndef ${PREFIX}DEBUG
@if renames_types
# if defined YYDEBUG
#  if YYDEBUG
#   define ${PREFIX}DEBUG 1
#  else
#   define ${PREFIX}DEBUG 0
#  endif
# else
#  define ${PREFIX}DEBUG ${trace?1$:0}
# endif
@else
# define YYDEBUG ${trace?1$:0}
@end
#endif
