// Finds a stack after which canonical LR(1) has a terminal as the lookahead of given reductions.
//
// Like Menhir's, the search sees canonical LR(1) for the one terminal only. It goes backwards, and
// keeps for each reduction the kernel items from which the lookahead could still come.
#pragma once

#include "explain/search_context.hpp"

namespace anoa {

/// The states of a stack, from the start state on.
using Path = std::vector<State>;

Path cheapest_path(const SearchContext& context, State state);

/// A cheapest path to `state` after which `terminal` can follow each of `rules`. Empty if there is
/// no such path.
Path path_for_reductions(const SearchContext& context, State state, std::span<const Rule> rules,
                         Terminal terminal);

/// A cheapest path to one of `states` after which `nonterminal` can come, and then `terminal`.
Path path_for_phrase(const SearchContext& context, std::span<const State> states,
                     Nonterminal nonterminal, Terminal terminal);

}  // namespace anoa
