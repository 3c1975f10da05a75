// Grows a phrase into a derivation of a whole input, whose left part is a given stack.
#pragma once

#include "explain/draft.hpp"
#include "explain/prefixes.hpp"

namespace anoa {

/// A node on the way from the root down to the phrase.
struct Vertebra {
  Draft::Node node;
  Item item;                   // With the dot before the next one down; none for the phrase itself.
  bool holds_follower = true;  // False if the terminal that was to follow lies outside the node.
};

/// The root comes first. `phrase` can stand after `path`, and there `follower`, unless it is none,
/// can come after it. It is then the next leaf.
std::vector<Vertebra> grow_spine(Survey& survey, Draft& draft, Draft::Node phrase,
                                 std::span<const State> path, Terminal follower);

}  // namespace anoa
