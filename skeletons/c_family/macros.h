@# Small macros that users' code leans on too.
#ifndef YY_CAST
# ifdef __cplusplus
#  define YY_CAST(Type, Value) static_cast<Type> (Value)
#  define YY_REINTERPRET_CAST(Type, Value) reinterpret_cast<Type> (Value)
# else
#  define YY_CAST(Type, Value) ((Type) (Value))
#  define YY_REINTERPRET_CAST(Type, Value) ((Type) (Value))
# endif
#endif
#ifndef YY_NULLPTR
# ifndef __cplusplus
#  define YY_NULLPTR ((void *) 0)
# elif 201103L <= __cplusplus
#  define YY_NULLPTR nullptr
# elif defined __GNUC__
#  define YY_NULLPTR __null
# else
#  define YY_NULLPTR 0
# endif
#endif
#ifndef YY_USE
# define YY_USE(Expression) ((void) (Expression))
#endif
#ifndef YY_ATTRIBUTE_UNUSED
# ifdef __GNUC__
#  define YY_ATTRIBUTE_UNUSED __attribute__ ((__unused__))
# else
#  define YY_ATTRIBUTE_UNUSED
# endif
#endif
#ifndef YY_ATTRIBUTE_PURE
# ifdef __GNUC__
#  define YY_ATTRIBUTE_PURE __attribute__ ((__pure__))
# else
#  define YY_ATTRIBUTE_PURE
# endif
#endif
#ifndef YY_IGNORE_MAYBE_UNINITIALIZED_BEGIN
# if defined __GNUC__ && !defined __clang__
#  define YY_IGNORE_MAYBE_UNINITIALIZED_BEGIN                             \
  _Pragma ("GCC diagnostic push")                                         \
  _Pragma ("GCC diagnostic ignored \"-Wuninitialized\"")                  \
  _Pragma ("GCC diagnostic ignored \"-Wmaybe-uninitialized\"")
#  define YY_IGNORE_MAYBE_UNINITIALIZED_END _Pragma ("GCC diagnostic pop")
# else
#  define YY_IGNORE_MAYBE_UNINITIALIZED_BEGIN
#  define YY_IGNORE_MAYBE_UNINITIALIZED_END
# endif
#endif
#ifndef YY_IGNORE_USELESS_CAST_BEGIN
# if defined __cplusplus && defined __GNUC__ && !defined __clang__
#  define YY_IGNORE_USELESS_CAST_BEGIN \
  _Pragma ("GCC diagnostic push") _Pragma ("GCC diagnostic ignored \"-Wuseless-cast\"")
#  define YY_IGNORE_USELESS_CAST_END _Pragma ("GCC diagnostic pop")
# else
#  define YY_IGNORE_USELESS_CAST_BEGIN
#  define YY_IGNORE_USELESS_CAST_END
# endif
#endif
#ifndef YYLR_UNLIKELY
# ifdef __GNUC__
#  define YYLR_UNLIKELY(Condition) __builtin_expect (!!(Condition), 0)
#  define YYLR_INLINE __inline__
# else
#  define YYLR_UNLIKELY(Condition) (Condition)
#  define YYLR_INLINE
# endif
#endif
