#include "explain/readings.hpp"

#include "explain/spine.hpp"

namespace anoa {
namespace {

/// Builds one of the two derivations of an ambiguity, by replaying the search's steps.
class StepReplay {
 public:
  StepReplay(const Grammar& grammar, DerivationBuilder& builder, Terminal terminal)
      : grammar_(grammar), builder_(builder), awaited_(terminal) {}

  void apply(DerivationStep step) {
    switch (step.kind) {
      case DerivationStep::Kind::start:
        item = step.item;
        position = grammar_.dot(item);
        root = builder_.open(grammar_.rule(item));
        return add_open_leaves(root, item);
      case DerivationStep::Kind::ascend:
        position += grammar_.dot(step.item);
        root = builder_.above(root, step.item);
        return add_open_leaves(root, step.item + 1);
      case DerivationStep::Kind::match: return match(step.corner);
      case DerivationStep::Kind::project:
        open_leaves_.back().corner = builder_.above_corner(open_leaves_.back().corner, step.item);
        return add_open_leaves(open_leaves_.back().corner, step.item + 1);
      case DerivationStep::Kind::derive_empty:
        builder_.derive_empty(open_leaves_.back().leaf);
        break;
      case DerivationStep::Kind::complete:
        builder_.replace(open_leaves_.back().leaf, open_leaves_.back().corner);
        break;
    }
    open_leaves_.pop_back();
  }

  DerivationBuilder::Node root;
  Item item;
  std::size_t position = 0;

 private:
  struct OpenLeaf {
    DerivationBuilder::Node leaf;
    DerivationBuilder::Node corner;
  };

  void add_open_leaves(DerivationBuilder::Node node, Item from) {
    for (std::size_t at = grammar_.length(grammar_.rule(from)); at-- > grammar_.dot(from);) {
      open_leaves_.push_back({builder_.child(node, at), {}});
    }
  }

  void match(Symbol corner) {
    OpenLeaf& open_leaf = open_leaves_.back();
    open_leaf.corner = builder_.leaf(corner);
    if (awaited_) builder_.make_begin_with(open_leaf.corner, std::exchange(awaited_, Terminal()));
    if (grammar_.is_terminal(builder_.symbol(open_leaf.leaf))) open_leaves_.pop_back();
  }

  const Grammar& grammar_;
  DerivationBuilder& builder_;
  Terminal awaited_;
  std::vector<OpenLeaf> open_leaves_;
};

/// Of the items that shift the terminal, the best to show: one that needs no `error` token, with
/// the most symbols before its dot.
Item shifting_item(const SearchContext& context, const Conflict& conflict) {
  const State target = context.automaton.shift_target(conflict.state, conflict.terminal);
  const auto rank = [&](Item item) {
    const std::uint64_t cost = context.yields.cost(context.grammar.rest(item));
    return std::tuple(cost >= Yields::kErrorCost, SIZE_MAX - context.grammar.dot(item), cost);
  };
  return std::ranges::min(context.automaton.kernel(target), {}, rank) - 1;
}

}  // namespace

Readings readings_of(SearchContext& context, const Conflict& conflict, const Ambiguity& ambiguity) {
  Readings readings;
  for (const std::size_t side : {0, 1}) {
    DerivationBuilder builder(context);
    StepReplay replay(context.grammar, builder, conflict.terminal);
    for (const DerivationStep step : ambiguity.steps) {
      if (step.side == side || step.kind == DerivationStep::Kind::match) replay.apply(step);
    }
    const auto spine =
        grow_spine(context, builder, replay.root, ambiguity.path, ambiguity.follower);
    readings.shown[side] = {replay.item, builder.finish(replay.root), replay.position};
    readings.whole[side] = {replay.item, builder.finish(spine.front().node),
                            replay.position + ambiguity.path.size() - 1};
  }
  return readings;
}

Readings readings_of(SearchContext& context, const Conflict& conflict, const Path& shared_path) {
  const Grammar& grammar = context.grammar;
  DerivationBuilder builder(context);
  Readings readings;
  std::array<std::vector<SpineNode>, 2> spines;
  for (const std::size_t side : {0, 1}) {
    const Rule rule = conflict.actions[side].rule;
    const Item item = rule ? grammar.last_item(rule) : shifting_item(context, conflict);
    Path path = shared_path;
    if (path.empty() && rule) {
      path = path_for_reductions(context, conflict.state, {&rule, 1}, conflict.terminal);
    }
    // LR(0) and SLR(1) also reduce on terminals that follow on no path.
    const Terminal follower = rule && !path.empty() ? conflict.terminal : Terminal();
    if (path.empty()) path = cheapest_path(context, conflict.state);
    spines[side] = grow_spine(context, builder, builder.open(grammar.rule(item)),
                              std::span(path).first(path.size() - grammar.dot(item)), follower);
    readings.whole[side] = {item, builder.finish(spines[side].front().node), path.size() - 1};
  }

  // Drop the nodes that both derivations share above the conflict, as long as the conflict's
  // terminal stays in view. The end of input need not.
  std::size_t top = 0;
  std::size_t leaves_dropped = 0;
  for (; spines[0][top].item && spines[0][top].item == spines[1][top].item; ++top) {
    if (top > 0 && !(spines[0][top + 1].holds_follower && spines[1][top + 1].holds_follower)) break;
    leaves_dropped += grammar.dot(spines[0][top].item);
  }
  for (const std::size_t side : {0, 1}) {
    readings.shown[side] = {readings.whole[side].item, builder.finish(spines[side][top].node),
                            readings.whole[side].position - leaves_dropped};
  }
  return readings;
}

}  // namespace anoa
