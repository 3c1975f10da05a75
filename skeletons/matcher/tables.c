@# The automaton as tables, which serve where the direct code does not. See pattern/packed_dfa.hpp.
#ifdef __GNUC__
# define YYSC_INLINE __inline__ __attribute__ ((__always_inline__, __unused__))
# define YYSC_APART __attribute__ ((__noinline__))
# define YYSC_UNUSED __attribute__ ((__unused__))
# define YYSC_UNLIKELY(yytest) __builtin_expect (!!(yytest), 0)
#else
# define YYSC_INLINE
# define YYSC_APART
# define YYSC_UNUSED
# define YYSC_UNLIKELY(yytest) (yytest)
#endif

/* State 0 is dead. From this one on, states have no moves. */
#define YYSC_FIRST_FINAL ${first_final}

/* The rule that each state accepts, or 0. */
static const ${winners.type} yysc_winners[${winners.size}] = {
${winners}
};
static const ${starts.type} yysc_starts[${starts.size}] = {
${starts}
};
static const unsigned char yysc_classes[256] = {
${classes}
};
/* A state's row is that of its model, but for the cells that the state owns. */
static const ${model_of.type} yysc_model_of[${model_of.size}] = {
${model_of}
};
static const ${models.type} yysc_models[${models.size}] = {
${models}
};
static const ${bases.type} yysc_bases[${bases.size}] = {
${bases}
};
static const ${owners.type} yysc_owners[${owners.size}] = {
${owners}
};
static const ${targets.type} yysc_targets[${targets.size}] = {
${targets}
};

static YYSC_INLINE int
yysc_move (int yystate, int yybyte)
{
  size_t yyclass = yysc_classes[yybyte];
  size_t yycell = yysc_bases[yystate] + yyclass;
  return (int) yysc_owners[yycell] == yystate
    ? (int) yysc_targets[yycell] : (int) yysc_models[yysc_model_of[yystate] + yyclass];
}
@if has_sets

/* Sets of bytes that the direct code tests, eight to a row. */
static const unsigned char yysc_sets[${sets.size}] = {
${sets}
};
@end
