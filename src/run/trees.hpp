// What a forest holds: its trees, and the rules that they use.
#pragma once

#include "grammar/derivation.hpp"
#include "run/forest.hpp"

namespace anoa {

struct Trees {
  std::vector<Derivation> trees;
  bool has_more = false;
  /// Whether a phrase is part of itself. Then only one tree is listed.
  bool is_endless = false;
};

Trees list_trees(const Forest& forest, std::size_t most);

/// The `ForestBounds::parses` with which `list_trees` gives what it would for the whole forest.
std::size_t parses_needed(const Grammar& grammar, std::size_t most_trees);

/// The rule of each parse under the root, so some are repeated.
std::vector<Rule> rules_in(const Forest& forest);

}  // namespace anoa
