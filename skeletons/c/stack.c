@# The memory of the three stacks, which start in arrays of YYINITDEPTH items.
@if push
#define YYSTACK_ALLOC YYMALLOC
#define YYSTACK_FREE YYFREE
#define YYLR_STACK_IS_HEAP 1
@else
#if defined YYSTACK_USE_ALLOCA && YYSTACK_USE_ALLOCA && defined __GNUC__
# define YYSTACK_ALLOC __builtin_alloca
# define YYSTACK_FREE(Memory) YY_USE (Memory)
# define YYLR_STACK_IS_HEAP 0
#else
# define YYSTACK_ALLOC YYMALLOC
# define YYSTACK_FREE YYFREE
# define YYLR_STACK_IS_HEAP 1
#endif
@end
#ifndef YYSTACK_ALLOC_MAXIMUM
# define YYSTACK_ALLOC_MAXIMUM YYSIZE_MAXIMUM
#endif

/* In C++ the items may have constructors, so that the stack can grow whatever they are.  */
#ifdef __cplusplus
# define YYLR_CONSTRUCT(Type, Item) ::new (YY_CAST (void *, Item)) Type
# define YYLR_DESTRUCT(Type, Item) (Item)->~Type ()
#else
# define YYLR_CONSTRUCT(Type, Item) YY_USE (Item)
# define YYLR_DESTRUCT(Type, Item) YY_USE (Item)
#endif

#define YYLR_RELEASE(Type, Stack, Initial)                                \
  do                                                                      \
    if (Stack != Initial)                                                 \
      {                                                                   \
        YYPTRDIFF_T yyk;                                                  \
        for (yyk = 0; yyk < yystacksize; ++yyk)                           \
          YYLR_DESTRUCT (Type, Stack + yyk);                              \
        YYSTACK_FREE (Stack);                                             \
      }                                                                   \
  while (0)

/* Moves a full stack into room for yylr_larger items.  */
#define YYLR_RELOCATE(Type, Stack, Top, Initial)                          \
  do                                                                      \
    {                                                                     \
      void *yylr_memory = YYSTACK_ALLOC (YY_CAST (YYSIZE_T, yylr_larger) * sizeof (Type)); \
      Type *yyroom = YY_CAST (Type *, yylr_memory);                       \
      YYPTRDIFF_T yyi;                                                    \
      if (!yyroom)                                                        \
        YYNOMEM;                                                          \
      yylr_block = YYLR_STACK_IS_HEAP ? yylr_memory : YY_NULLPTR;         \
      for (yyi = 0; yyi < yylr_larger; ++yyi)                             \
        YYLR_CONSTRUCT (Type, yyroom + yyi);                              \
      for (yyi = 0; yyi < yylr_used; ++yyi)                               \
        yyroom[yyi] = Stack[yyi];                                         \
      YYLR_RELEASE (Type, Stack, Initial);                                \
      yylr_block = YY_NULLPTR;                                            \
      Stack = yyroom;                                                     \
      Top = yyroom + yylr_used - 1;                                       \
    }                                                                     \
  while (0)

#ifdef yyoverflow
@if keeps_states
# error "yyoverflow cannot grow the states that exact errors keep; use %define parse.lac full"
@end
# define YYLR_RELEASE_STACKS() ((void) 0)
#else
# define YYLR_RELEASE_STACKS()                                            \
  do                                                                      \
    {                                                                     \
      YYLR_RELEASE (yy_state_t, yyss, yyssa);                             \
      YYLR_RELEASE (yylr_value_t, yyvs, yyvsa);                           \
@if keeps_states
      YYLR_RELEASE (yy_state_t, yylr_copy, yylr_first_copy);              \
@end
@if locations
      YYLR_RELEASE (yylr_location_t, yyls, yylsa);                        \
@end
    }                                                                     \
  while (0)
#endif
