#include "run/node_tree.hpp"

#include <ranges>

namespace anoa {
namespace {

class NodeBuilder {
 public:
  NodeBuilder(const Grammar& grammar, const TreeShape& shape) : grammar_(grammar), shape_(shape) {}

  void take(const MendedParse::Event& event, TextRange range) {
    using enum MendedParse::Event::Kind;
    const NodeKind kind(event.token ? event.token.index() : 0);
    if (event.kind == shift || event.kind == drop || event.kind == discard) {
      // An unclosed comment is reported from its start, which may lie before other invalid bytes.
      range.begin = std::max(range.begin, std::exchange(edge_, range.end));
    }
    switch (event.kind) {
      case shift: return push({kind, range});
      case insert: return push({.kind = kind, .range = {edge_, edge_}, .is_missing = true});
      case drop:
      case discard:
        return dropped_.push_back(
            tree_.nodes.push_back({.kind = kind, .range = range, .is_error = true}));
      case reduce: return reduce_by(event.rule);
      case pop: ++pops_; return;
      case shift_error:
        starts_.push_back(open_.size());
        starts_.resize(starts_.size() - std::exchange(pops_, 0));
        return take_dropped();
    }
  }

  NodeTree finish(bool is_accepted, std::size_t length) && {
    if (is_accepted && shape_.has_root_node) {
      tree_.root = open_[0];
      std::ranges::copy(dropped_, std::back_inserter(tree_.nodes[tree_.root].children));
    } else {
      take_dropped();
      adopt(shape_.root, 0, open_.size());
      tree_.root = open_[0];
    }
    tree_.nodes[tree_.root].range = {0, length};
    tree_.nodes[tree_.root].is_error = !is_accepted;
    return std::move(tree_);
  }

 private:
  void take_dropped() { std::ranges::copy(std::exchange(dropped_, {}), std::back_inserter(open_)); }

  void push(NodeTree::Node token) {
    starts_.push_back(open_.size());
    take_dropped();

    open_.push_back(tree_.nodes.push_back(std::move(token)));
  }

  /// Puts some of the open nodes under a new one. Empty children at the front move up to the first
  /// with text, so that no node starts with skipped text.
  void adopt(NodeKind kind, std::size_t first, std::size_t end) {
    const auto at = [&](std::size_t index) {
      return open_.begin() + static_cast<std::ptrdiff_t>(index);
    };
    const auto range = [&](NodeId id) -> TextRange& { return tree_.nodes[id].range; };
    const std::size_t edge = end_before(first);
    NodeTree::Node node{.kind = kind,
                        .range = {edge, edge},
                        .children = {at(first), at(end)},
                        .is_error = kind.index() == kErrorToken.index()};
    if (first < end) {
      const auto solid = std::ranges::find_if(
          node.children, [&](NodeId id) { return range(id).begin < range(id).end; });
      const std::size_t begin =
          range(solid == node.children.end() ? node.children[0] : *solid).begin;
      node.range = {begin, range(node.children.back()).end};
      for (auto child = node.children.begin(); solid != node.children.end() && child != solid;
           ++child)
        tree_.walk(*child, [&](NodeId id, bool /*is_entering*/) { range(id) = {begin, begin}; });
    }
    open_.insert(open_.erase(at(first), at(end)), tree_.nodes.push_back(std::move(node)));
  }

  void reduce_by(Rule rule) {
    const TreeShape::RuleShape& made = shape_.rules[rule];
    const std::size_t height = starts_.size() - grammar_.length(rule);
    starts_.push_back(open_.size());
    // From the right, so that the runs still to come stay where they are.
    std::size_t symbol = starts_.size() - 1;
    for (const auto& [is_symbol, holder, field] : made.parts | std::views::reverse) {
      std::size_t end = starts_[symbol];
      const std::size_t first = is_symbol ? starts_[--symbol] : end;
      if (holder) adopt(holder, first, std::exchange(end, first + 1));
      for (std::size_t at = first; field && at < end; ++at) {
        NodeTree::Node& node = tree_.nodes[open_[at]];
        if (!node.field && (holder || !node.is_error)) node.field = field;
      }
    }
    starts_.resize(height + 1);
    if (made.kind) adopt(made.kind, starts_.back(), open_.size());
  }

  /// An empty node lies at the end of the one before it.
  std::size_t end_before(std::size_t index) const {
    return index == 0 ? 0 : tree_.nodes[open_[index - 1]].range.end;
  }

  const Grammar& grammar_;
  const TreeShape& shape_;
  NodeTree tree_;
  std::vector<NodeId> open_;         // The nodes that have no parent yet.
  std::vector<std::size_t> starts_;  // Where each symbol's run of those starts.
  std::vector<NodeId> dropped_;      // They go before the next token.

  std::size_t edge_ = 0;  // The end of the last token.
  std::size_t pops_ = 0;
};

}  // namespace

void NodeTree::walk(NodeId from, const std::function<void(NodeId, bool)>& visit) const {
  visit(from, true);
  for (std::vector<std::pair<NodeId, std::size_t>> path{{from, 0}}; !path.empty();) {
    const auto [node, done] = path.back();
    if (done == nodes[node].children.size()) {
      path.pop_back();
      visit(node, false);
      continue;
    }
    ++path.back().second;
    visit(path.emplace_back(nodes[node].children[done], 0).first, true);
  }
}

NodeTree build_node_tree(const Grammar& grammar, const TreeShape& shape, const MendedParse& parse,
                         std::span<const TextRange> ranges) {
  NodeBuilder builder(grammar, shape);
  for (const MendedParse::Event& event : parse.events) builder.take(event, ranges[event.position]);
  return std::move(builder).finish(parse.is_accepted, ranges.back().end);
}

}  // namespace anoa
