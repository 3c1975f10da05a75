@# Hints to an optimizing compiler. None changes what the parser does.
#if defined __GNUC__ && defined __OPTIMIZE__ && defined __has_builtin
# if __has_builtin (__builtin_expect_with_probability) && __has_builtin (__builtin_unreachable)
#  define YYLR_TAKES_HINTS
# endif
#endif
/* For a label that some grammars have no use for.  */
#define YYLR_USE_LABEL(Label) if (0) goto Label
#ifdef YYLR_TAKES_HINTS
# define YYLR_WITH_CHANCE(Chance, Condition) __builtin_expect_with_probability (!!(Condition), 1, Chance)
# define YYLR_UNREACHABLE() __builtin_unreachable ()
/* Otherwise each rule's loads are compared with every other rule's stores, which takes minutes.  */
# define YYLR_FORGET_MEMORY() __asm__ __volatile__ ("" : : : "memory")
/* For a variable that is seldom used, and would crowd out those that are.  */
# define YYLR_KEEP_IN_MEMORY(Variable) __asm__ __volatile__ ("" : : "r" (&(Variable)))
#else
# define YYLR_WITH_CHANCE(Chance, Condition) (Condition)
# define YYLR_UNREACHABLE() YY_USE (0)
# define YYLR_FORGET_MEMORY() YY_USE (0)
# define YYLR_KEEP_IN_MEMORY(Variable) YY_USE (Variable)
#endif
