// Parse trees, stored flat so that no depth is too great.
#pragma once

#include "grammar/grammar.hpp"

namespace anoa {

struct TreeNode {
  Symbol symbol;
  Rule rule = {};  // None for a terminal, and for a nonterminal that is not expanded.
  auto operator<=>(const TreeNode&) const = default;
};

/// In preorder: a node that has a rule is followed by a subtree for each symbol of that rule.
using Derivation = std::vector<TreeNode>;

/// For each node, how many nodes lie above it.
std::vector<std::uint32_t> depths_in(const Grammar& grammar, const Derivation& tree);

/// The symbols of the nodes that have no rule, from left to right.
std::vector<Symbol> leaves_of(const Derivation& tree);

/// What to show for each leaf in turn. Where there is none, or it is empty, that is the name.
using LeafTexts = std::span<const std::string>;

/// What to show for a node. For a leaf, it takes the first of `leaves` away.
std::string_view take_label(const Grammar& grammar, TreeNode node, LeafTexts& leaves);

/// On one line: "(exp (exp NUM) '+' (exp NUM))".
std::string describe(const Grammar& grammar, const Derivation& tree, LeafTexts leaves = {});

}  // namespace anoa
