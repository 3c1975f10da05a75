// Builds a derivation from its nodes in any order, upwards or downwards.
#pragma once

#include "explain/search_context.hpp"
#include "grammar/derivation.hpp"

namespace anoa {

class DerivationBuilder {
 public:
  using Node = Id<struct BuilderNodeTag>;

  explicit DerivationBuilder(SearchContext& context)
      : context_(context), grammar_(context.grammar) {}

  Node leaf(Symbol symbol);
  /// A node for `rule`, whose children are leaves.
  Node open(Rule rule);
  /// A node for the rule of `item`, with `child` after the dot and leaves elsewhere.
  Node above(Node child, Item item);
  /// As `above`, but the symbols before `child` derive the empty string.
  Node above_corner(Node child, Item item);
  Node child(Node node, std::size_t position) const { return nodes_[node].first_child + position; }
  Symbol symbol(Node node) const { return nodes_[node].head.symbol; }

  /// Each of these three expands the leaf `node`.
  void replace(Node node, Node by) { nodes_[node] = nodes_[by]; }
  void derive_empty(Node node);
  void make_begin_with(Node node, Terminal terminal);

  Derivation finish(Node root) const;

 private:
  struct Entry {
    TreeNode head;
    Node first_child;  // The children are consecutive.
  };

  SearchContext& context_;
  const Grammar& grammar_;
  IdVector<Node, Entry> nodes_;
};

}  // namespace anoa
