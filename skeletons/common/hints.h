@# Hints to an optimizing compiler. None changes what the parser does.
#if defined __GNUC__ && defined __OPTIMIZE__ && defined __has_builtin
# if __has_builtin (__builtin_expect_with_probability) && __has_builtin (__builtin_unreachable)
#  define YY_TAKES_HINTS
# endif
#endif
#ifdef YY_TAKES_HINTS
# define YY_WITH_CHANCE(Chance, Condition) __builtin_expect_with_probability (!!(Condition), 1, Chance)
# define YY_UNREACHABLE() __builtin_unreachable ()
/* Otherwise each rule's loads are compared with every other rule's stores, which takes minutes.  */
# define YY_FORGET_MEMORY() __asm__ __volatile__ ("" : : : "memory")
/* For a variable that is seldom used, and would crowd out those that are.  */
# define YY_KEEP_IN_MEMORY(Variable) __asm__ __volatile__ ("" : : "r" (&(Variable)))
#else
# define YY_WITH_CHANCE(Chance, Condition) (Condition)
# define YY_UNREACHABLE() YY_USE (0)
# define YY_FORGET_MEMORY() YY_USE (0)
# define YY_KEEP_IN_MEMORY(Variable) YY_USE (Variable)
#endif
