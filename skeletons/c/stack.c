@# The memory of the three stacks, which start in arrays of YYINITDEPTH items.
@if push
#define YYSTACK_ALLOC YYMALLOC
#define YYSTACK_FREE YYFREE
@else
#if defined YYSTACK_USE_ALLOCA && YYSTACK_USE_ALLOCA && defined __GNUC__
# define YYSTACK_ALLOC __builtin_alloca
# define YYSTACK_FREE(Memory) YY_USE (Memory)
#else
# define YYSTACK_ALLOC YYMALLOC
# define YYSTACK_FREE YYFREE
#endif
@end

/* In C++ the items may have constructors, so that the stack can grow whatever they are.  */
#ifdef __cplusplus
extern "C++" {
# include <new>
}
# define YY_CONSTRUCT(Type, Item) ::new (YY_CAST (void *, Item)) Type
# define YY_DESTRUCT(Type, Item) (Item)->~Type ()
#else
# define YY_CONSTRUCT(Type, Item) YY_USE (Item)
# define YY_DESTRUCT(Type, Item) YY_USE (Item)
#endif

#define YY_RELEASE(Type, Stack, Initial)                                     \
  do                                                                         \
    if (Stack != Initial)                                                    \
      {                                                                      \
        YYPTRDIFF_T yyk;                                                     \
        for (yyk = 0; yyk < yystacksize; ++yyk)                              \
          YY_DESTRUCT (Type, Stack + yyk);                                   \
        YYSTACK_FREE (Stack);                                                \
      }                                                                      \
  while (0)

/* Moves a full stack into room for yylarger items.  */
#define YY_RELOCATE(Type, Stack, Top, Initial)                               \
  do                                                                         \
    {                                                                        \
      Type *yyroom = YY_CAST (Type *, YYSTACK_ALLOC (YY_CAST (YYSIZE_T, yylarger) * sizeof (Type))); \
      YYPTRDIFF_T yyi;                                                       \
      if (!yyroom)                                                           \
        YYNOMEM;                                                             \
      for (yyi = 0; yyi < yylarger; ++yyi)                                   \
        YY_CONSTRUCT (Type, yyroom + yyi);                                   \
      for (yyi = 0; yyi < yyused; ++yyi)                                     \
        yyroom[yyi] = Stack[yyi];                                            \
      YY_RELEASE (Type, Stack, Initial);                                     \
      Stack = yyroom;                                                        \
      Top = yyroom + yyused - 1;                                             \
    }                                                                        \
  while (0)

#ifdef yyoverflow
@if keeps_states
# error "yyoverflow cannot grow the states that exact errors keep; use %define parse.lac full"
@end
# define YY_RELEASE_STACKS() ((void) 0)
#else
# define YY_RELEASE_STACKS()                                                 \
  do                                                                         \
    {                                                                        \
      YY_RELEASE (yy_state_t, yyss, yyssa);                                  \
      YY_RELEASE (yy_value_t, yyvs, yyvsa);                                  \
@if keeps_states
      YY_RELEASE (yy_state_t, yyks, yyksa);                                  \
@end
@if locations
      YY_RELEASE (yy_location_t, yyls, yylsa);                               \
@end
    }                                                                        \
  while (0)
#endif
