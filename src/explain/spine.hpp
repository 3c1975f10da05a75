// Grows a phrase into a derivation of a whole input, whose left part is a given stack.
#pragma once

#include "explain/derivation_builder.hpp"
#include "explain/prefixes.hpp"

namespace anoa {

/// A node of the spine, which is the path from the root down to the phrase.
struct SpineNode {
  DerivationBuilder::Node node;
  Item item;                   // The dot is before the next node down. None for the phrase.
  bool holds_follower = true;  // False if the terminal that was to follow lies outside the node.
};

/// Returns the spine, root first. `phrase` must be able to follow the stack `path`. If `follower`
/// is given, it must be able to follow the phrase there, and becomes the first leaf after it.
std::vector<SpineNode> grow_spine(SearchContext& context, DerivationBuilder& builder,
                                  DerivationBuilder::Node phrase, std::span<const State> path,
                                  Terminal follower);

}  // namespace anoa
