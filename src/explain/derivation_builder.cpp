#include "explain/derivation_builder.hpp"

#include "base/failure.hpp"
#include "base/monitor.hpp"
#include "base/text.hpp"

namespace anoa {

DerivationBuilder::Node DerivationBuilder::leaf(Symbol symbol) {
  if (nodes_.size() > Yields::kLongest) {
    throw Failure(sformat("a derivation would have more than {} nodes", Yields::kLongest));
  }
  return nodes_.push_back({{symbol}, Node()});
}

DerivationBuilder::Node DerivationBuilder::open(Rule rule) {
  const Node node = leaf(grammar_.symbol(grammar_.lhs(rule)));
  nodes_[node].head.rule = rule;
  nodes_[node].first_child = node + 1;
  for (const Symbol symbol : grammar_.rhs(rule)) leaf(symbol);
  return node;
}

DerivationBuilder::Node DerivationBuilder::above(Node child, Item item) {
  const Node node = open(grammar_.rule(item));
  replace(this->child(node, grammar_.dot(item)), child);
  return node;
}

DerivationBuilder::Node DerivationBuilder::above_corner(Node child, Item item) {
  const Node node = above(child, item);
  for (std::size_t at = 0; at < grammar_.dot(item); ++at) derive_empty(this->child(node, at));
  return node;
}

void DerivationBuilder::derive_empty(Node node) {
  for (std::vector<Node> due{node}; !due.empty();) {
    const Node next = due.back();
    due.pop_back();
    const Rule rule = context_.yields.shortest_rule(grammar_.nonterminal(symbol(next)));
    replace(next, open(rule));
    for (std::size_t at = 0; at < grammar_.length(rule); ++at) due.push_back(child(next, at));
  }
}

void DerivationBuilder::make_begin_with(Node node, Terminal terminal) {
  const Symbol whole = symbol(node);
  Node built = leaf(Grammar::symbol(terminal));
  while (symbol(built) != whole) {
    built = above_corner(built, context_.corners.find(whole, symbol(built))->via);
  }
  replace(node, built);
}

Derivation DerivationBuilder::finish(Node root) const {
  Derivation tree;
  for (std::vector<Node> due{root}; !due.empty();) {
    const Node node = due.back();
    due.pop_back();
    tree.push_back(nodes_[node].head);
    if (!tree.back().rule) continue;
    for (std::size_t at = grammar_.length(tree.back().rule); at-- > 0;) {
      due.push_back(child(node, at));
    }
  }
  return tree;
}

}  // namespace anoa
