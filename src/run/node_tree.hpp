// The tree of `api.tree`, as every language must build it.
#pragma once

#include "grammar/tree_shape.hpp"
#include "run/mending.hpp"

namespace anoa {

using NodeId = Id<struct NodeIdTag>;

struct TextRange {
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct NodeTree {
  struct Node {
    NodeKind kind;
    TextRange range;
    std::vector<NodeId> children = {};
    Field field = {};
    bool is_missing = false;
    /// A token that was deleted, what an `error` rule has caught, or a root that is no sentence.
    bool is_error = false;
  };

  IdVector<NodeId, Node> nodes;
  NodeId root;

  /// Calls `visit(node, is_entering)` before and after each node's children, without recursion.
  void walk(NodeId from, const std::function<void(NodeId, bool)>& visit) const;
};

/// `ranges` has one for each token of the input. That of the last ends where the text does.
NodeTree build_node_tree(const Grammar& grammar, const TreeShape& shape, const MendedParse& parse,
                         std::span<const TextRange> ranges);

}  // namespace anoa
