// Options, groups and lists that may be empty are nonterminals, which keeps a grammar small. But
// the parser must then decide early whether one is there, as in `'a'? 'a' 'b'`. This writes out
// just those uses that a conflict involves, so the grammar has no conflict that writing out all
// would remove.
#pragma once

#include "front/spec.hpp"
#include "lr/build.hpp"

namespace anoa {

/// How many rules one alternative may become. Past that, it keeps its conflicts.
inline constexpr std::size_t kMostFormsOfRule = 1000;
/// In an ambiguous grammar, writing out multiplies the conflicts. It stops once it adds this many.
inline constexpr std::size_t kMostAddedConflicts = 2000;

void untangle_shorthand(Spec& spec, const TableOptions& options);

}  // namespace anoa
