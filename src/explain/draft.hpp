// Derivations while they are being put together, in any order.
#pragma once

#include "explain/survey.hpp"
#include "grammar/derivation.hpp"

namespace anoa {

class Draft {
 public:
  using Node = Id<struct DraftNodeTag>;

  explicit Draft(Survey& survey) : survey_(survey), grammar_(survey.grammar) {}

  Node leaf(Symbol symbol);
  /// A node whose children are leaves.
  Node open(Rule rule);
  /// The same, but for `child`, which stands after the dot of `item`.
  Node above(Node child, Item item);
  /// Likewise, with all that stands before `child` made to vanish.
  Node above_corner(Node child, Item item);
  Node child(Node node, std::size_t position) const { return nodes_[node].first_child + position; }
  Symbol symbol(Node node) const { return nodes_[node].head.symbol; }

  /// These expand a leaf.
  void replace(Node node, Node by) { nodes_[node] = nodes_[by]; }
  void make_vanish(Node node);
  void make_begin_with(Node node, Terminal terminal);

  Derivation finish(Node root) const;

 private:
  struct Entry {
    TreeNode head;
    Node first_child;  // The children are consecutive.
  };

  Survey& survey_;
  const Grammar& grammar_;
  IdVector<Node, Entry> nodes_;
};

}  // namespace anoa
