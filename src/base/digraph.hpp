// Strongly connected components, and the closure of sets along a relation.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "base/jagged.hpp"

namespace anoa {

/// The same edges, reversed.
template <class Node>
Jagged<Node, Node> reversed(const Jagged<Node, Node>& edges) {
  std::vector<std::pair<Node, Node>> pairs;
  pairs.reserve(edges.values().size());
  for (const Node from : edges.ids()) {
    for (const Node to : edges[from]) pairs.emplace_back(to, from);
  }
  return {edges.size(), pairs};
}

/// Calls `visit(members)` for each strongly connected component, after all those that it reaches.
/// This is Tarjan's algorithm with an explicit stack, since grammars can be arbitrarily deep.
template <class Node, class Visit>
void for_each_component(const Jagged<Node, Node>& edges, Visit visit) {
  constexpr std::uint32_t kUnseen = 0;
  constexpr std::uint32_t kDone = UINT32_MAX;
  struct Frame {
    Node node;
    std::uint32_t depth;
    std::uint32_t next_edge;
  };
  IdVector<Node, std::uint32_t> lowest(edges.size(), kUnseen);
  std::vector<Node> open;
  std::vector<Frame> path;
  const auto enter = [&](Node node) {
    open.push_back(node);
    lowest[node] = static_cast<std::uint32_t>(open.size());
    path.push_back({node, lowest[node], 0});
  };

  for (const Node root : edges.ids()) {
    if (lowest[root] == kUnseen) enter(root);
    while (!path.empty()) {
      Frame& frame = path.back();
      const std::span<const Node> successors = edges[frame.node];
      if (frame.next_edge < successors.size()) {
        const Node next = successors[frame.next_edge];
        if (lowest[next] == kUnseen) {
          enter(next);
        } else {
          lowest[frame.node] = std::min(lowest[frame.node], lowest[next]);
          ++frame.next_edge;
        }
        continue;
      }
      if (lowest[frame.node] == frame.depth) {
        const auto members = std::span<const Node>(open).subspan(frame.depth - 1);
        visit(members);
        for (const Node member : members) lowest[member] = kDone;
        open.resize(frame.depth - 1);
      }
      path.pop_back();
    }
  }
}

/// For each node, one that stands for its strongly connected component.
template <class Node>
IdVector<Node, Node> component_names(const Jagged<Node, Node>& edges) {
  IdVector<Node, Node> names(edges.size());
  for_each_component(edges, [&](std::span<const Node> members) {
    for (const Node member : members) names[member] = members.front();
  });
  return names;
}

/// Makes each set include those of all the nodes that it reaches: the procedure Digraph of DeRemer
/// and Pennello, "Efficient computation of LALR(1) look-ahead sets" (1982).
template <class Node, class Member>
void close_over(const Jagged<Node, Node>& edges, BitMatrix<Node, Member>& sets) {
  for_each_component(edges, [&](std::span<const Node> members) {
    const BitRef<Member> total = sets[members.front()];
    for (const Node member : members) {
      for (const Node next : edges[member]) total.unite(sets[next]);
    }
    // In a cycle every member is some member's successor, so `total` has seen them all.
    for (const Node member : members.subspan(1)) sets[member].assign(total);
  });
}

/// For each node, whether a path from it leads to a cycle.
template <class Node>
IdVector<Node, bool> reaching_cycles(const Jagged<Node, Node>& edges) {
  IdVector<Node, bool> reaches(edges.size());
  for_each_component(edges, [&](std::span<const Node> members) {
    const bool found = members.size() > 1 || std::ranges::any_of(edges[members[0]], [&](Node next) {
                         return next == members[0] || reaches[next];
                       });
    for (const Node member : members) reaches[member] = found;
  });
  return reaches;
}

}  // namespace anoa
