#include "explain/readings.hpp"

#include "explain/spine.hpp"

namespace anoa {
namespace {

/// One of the two derivations of an ambiguity, as it grows.
class Grower {
 public:
  Grower(const Grammar& grammar, Draft& draft, Terminal terminal)
      : grammar_(grammar), draft_(draft), awaited_(terminal) {}

  void apply(Growth growth) {
    switch (growth.kind) {
      case Growth::Kind::start:
        item = growth.item;
        position = grammar_.dot(item);
        root = draft_.open(grammar_.rule(item));
        return owe(root, item);
      case Growth::Kind::ascend:
        position += grammar_.dot(growth.item);
        root = draft_.above(root, growth.item);
        return owe(root, growth.item + 1);
      case Growth::Kind::match: return match(growth.corner);
      case Growth::Kind::climb:
        holes_.back().corner = draft_.above_corner(holes_.back().corner, growth.item);
        return owe(holes_.back().corner, growth.item + 1);
      case Growth::Kind::vanish: draft_.make_vanish(holes_.back().leaf); break;
      case Growth::Kind::arrive: draft_.replace(holes_.back().leaf, holes_.back().corner); break;
    }
    holes_.pop_back();
  }

  Draft::Node root;
  Item item;
  std::size_t position = 0;

 private:
  struct Hole {
    Draft::Node leaf;
    Draft::Node corner;
  };

  void owe(Draft::Node node, Item from) {
    for (std::size_t at = grammar_.length(grammar_.rule(from)); at-- > grammar_.dot(from);) {
      holes_.push_back({draft_.child(node, at), {}});
    }
  }

  void match(Symbol corner) {
    Hole& hole = holes_.back();
    hole.corner = draft_.leaf(corner);
    if (awaited_) draft_.make_begin_with(hole.corner, std::exchange(awaited_, Terminal()));
    if (grammar_.is_terminal(draft_.symbol(hole.leaf))) holes_.pop_back();
  }

  const Grammar& grammar_;
  Draft& draft_;
  Terminal awaited_;
  std::vector<Hole> holes_;
};

/// Of the items that shift the terminal, the one that says most about the stack.
Item shifting_item(const Survey& survey, const Conflict& conflict) {
  const State target = survey.automaton.shift_target(conflict.state, conflict.terminal);
  const auto rank = [&](Item item) {
    const std::uint64_t cost = survey.yields.cost(survey.grammar.rest(item));
    return std::tuple(cost >= Yields::kErrorCost, SIZE_MAX - survey.grammar.dot(item), cost);
  };
  return std::ranges::min(survey.automaton.kernel(target), {}, rank) - 1;
}

}  // namespace

Readings readings_of(Survey& survey, const Conflict& conflict, const Ambiguity& ambiguity) {
  Readings readings;
  for (const std::size_t side : {0, 1}) {
    Draft draft(survey);
    Grower grower(survey.grammar, draft, conflict.terminal);
    for (const Growth growth : ambiguity.growths) {
      if (growth.side == side || growth.kind == Growth::Kind::match) grower.apply(growth);
    }
    const auto spine = grow_spine(survey, draft, grower.root, ambiguity.path, ambiguity.follower);
    readings.shown[side] = {grower.item, draft.finish(grower.root), grower.position};
    readings.whole[side] = {grower.item, draft.finish(spine.front().node),
                            grower.position + ambiguity.path.size() - 1};
  }
  return readings;
}

Readings readings_of(Survey& survey, const Conflict& conflict, const Path& shared_path) {
  const Grammar& grammar = survey.grammar;
  Draft draft(survey);
  Readings readings;
  std::array<std::vector<Vertebra>, 2> spines;
  for (const std::size_t side : {0, 1}) {
    const Rule rule = conflict.actions[side].rule;
    const Item item = rule ? grammar.last_item(rule) : shifting_item(survey, conflict);
    Path path = shared_path;
    if (path.empty() && rule) {
      path = path_for_reductions(survey, conflict.state, {&rule, 1}, conflict.terminal);
    }
    // LR(0) and SLR(1) also reduce on terminals that follow on no path.
    const Terminal follower = rule && !path.empty() ? conflict.terminal : Terminal();
    if (path.empty()) path = cheapest_path(survey, conflict.state);
    spines[side] = grow_spine(survey, draft, draft.open(grammar.rule(item)),
                              std::span(path).first(path.size() - grammar.dot(item)), follower);
    readings.whole[side] = {item, draft.finish(spines[side].front().node), path.size() - 1};
  }

  // What both have above the conflict and its terminal goes. The end of input needs no showing.
  std::size_t top = 0;
  std::size_t leaves_dropped = 0;
  for (; spines[0][top].item && spines[0][top].item == spines[1][top].item; ++top) {
    if (top > 0 && !(spines[0][top + 1].holds_follower && spines[1][top + 1].holds_follower)) break;
    leaves_dropped += grammar.dot(spines[0][top].item);
  }
  for (const std::size_t side : {0, 1}) {
    readings.shown[side] = {readings.whole[side].item, draft.finish(spines[side][top].node),
                            readings.whole[side].position - leaves_dropped};
  }
  return readings;
}

}  // namespace anoa
