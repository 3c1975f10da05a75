@# What a C parser takes from the standard library. Each header brings names that may be the user's,
@# so a parser includes none that Bison's would not. Where a header defines the name of a token as a
@# macro, hide_tokens and restore_tokens keep the token's meaning.
${hide_tokens}
#if !defined __SIZE_TYPE__ || !defined __PTRDIFF_TYPE__
# include <stddef.h>
#endif
@if glr || scanner || mends
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
@end
@if asserts
#include <assert.h>
@end
#ifdef __cplusplus
extern "C++" {
# include <new>
}
# if !defined YYMALLOC || !defined YYFREE
#  include <stdlib.h>
# endif
#endif
#if ${PREFIX}DEBUG && !defined YYFPRINTF
# include <stdio.h>
# define YYFPRINTF fprintf
#endif

#if defined __SIZE_TYPE__ && defined __PTRDIFF_TYPE__
# define YYLR_SIZE __SIZE_TYPE__
# define YYLR_DISTANCE __PTRDIFF_TYPE__
#else
# define YYLR_SIZE size_t
# define YYLR_DISTANCE ptrdiff_t
#endif
#ifndef YYSIZE_T
# define YYSIZE_T YYLR_SIZE
#endif
#ifndef YYPTRDIFF_T
# define YYPTRDIFF_T YYLR_DISTANCE
# define YYPTRDIFF_MAXIMUM YY_CAST (YYPTRDIFF_T, ~YY_CAST (YYLR_SIZE, 0) >> 1)
#endif
#define YYSIZE_MAXIMUM YY_CAST (YYPTRDIFF_T, YY_CAST (YYSIZE_T, -1) >> 1)
#define YYSIZEOF(Expression) YY_CAST (YYPTRDIFF_T, sizeof (Expression))

/* EXIT_SUCCESS tells that <stdlib.h> has declared these.  */
#ifndef YYMALLOC
# define YYMALLOC malloc
# if !defined malloc && !defined EXIT_SUCCESS && !defined __cplusplus
void *malloc (YYLR_SIZE);
# endif
#endif
#ifndef YYFREE
# define YYFREE free
# if !defined free && !defined EXIT_SUCCESS && !defined __cplusplus
void free (void *);
# endif
#endif
${restore_tokens}

#ifndef YY_ASSERT
@if asserts
# define YY_ASSERT(Condition) assert (Condition)
@else
# define YY_ASSERT(Condition) ((void) (0 && (Condition)))
@end
#endif
@include c_family/translate.h

/* Compiled as C++, the parser frees its memory when the user's code throws.  */
#ifdef __cplusplus
@include c_family/exceptions.h
# define YYLR_CATCHES YY_EXCEPTIONS
#else
# define YYLR_CATCHES 0
#endif
