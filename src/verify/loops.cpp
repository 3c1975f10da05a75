#include "verify/loops.hpp"

#include "base/digraph.hpp"

namespace anoa {
namespace {

/// A parser can reduce for ever in two ways. It returns to the same stack, which needs a cyclic
/// grammar (`a: b; b: a`). Or it piles up empty phrases, which needs hidden left recursion
/// (`a: empty a x`). Both show as cycles in the left-corner relation.
bool could_loop(const Grammar& grammar) {
  struct Corner {
    Nonterminal from;
    Nonterminal to;
  };
  std::vector<std::pair<Nonterminal, Nonterminal>> corners;
  std::vector<std::pair<Nonterminal, Nonterminal>> units;
  std::vector<Corner> hidden;
  for (const Rule rule : grammar.rules()) {
    for (Item item = grammar.first_item(rule); grammar.is_nonterminal(grammar.next(item));
         item = item + 1) {
      corners.emplace_back(grammar.lhs(rule), grammar.nonterminal(grammar.next(item)));
      if (grammar.nullable_rest(item + 1)) units.push_back(corners.back());
      if (item != grammar.first_item(rule)) {
        hidden.push_back({corners.back().first, corners.back().second});
      }
      if (!grammar.nullable(grammar.next(item))) break;
    }
  }
  const auto corner_groups =
      component_names(Jagged<Nonterminal, Nonterminal>(grammar.nonterminal_count(), corners));
  const auto unit_groups =
      component_names(Jagged<Nonterminal, Nonterminal>(grammar.nonterminal_count(), units));
  return std::ranges::any_of(
             hidden,
             [&](Corner step) { return corner_groups[step.from] == corner_groups[step.to]; }) ||
         std::ranges::any_of(
             units, [&](auto step) { return unit_groups[step.first] == unit_groups[step.second]; });
}

/// With a fixed lookahead, what happens above a state on the stack does not depend on what is
/// below it. So each transition is simulated once, as a stack of two states, until the lower one
/// would be popped. Meeting a transition whose simulation is still under way is a loop.
class LoopFinder {
 public:
  LoopFinder(const Grammar& grammar, const PackedTable& packed, const Shape& shape)
      : grammar_(grammar),
        packed_(packed),
        shape_(shape),
        machine_(grammar, packed),
        reported_(grammar.rule_count()) {}

  std::vector<Loop> find() && {
    for (const Terminal terminal : grammar_.terminals()) {
      outcomes_.assign(shape_.transitions.values().size(), {});
      for (const PackedState state : shape_.reached) {
        for (const Shape::Transition& transition : shape_.transitions[state]) {
          if (!grammar_.is_terminal(symbol_of(transition))) {
            simulate({state, index_of(transition)}, terminal);
          }
        }
      }
    }
    return std::move(loops_);
  }

 private:
  struct Outcome {
    enum class Kind : std::uint8_t { unknown, under_way, stops, pops };
    Kind kind = Kind::unknown;
    std::size_t further = 0;  // How many states are popped beyond the transition's own two.
    Nonterminal lhs = {};
  };
  struct Frame {
    PackedState below;
    std::size_t transition;
  };

  Symbol symbol_of(const Shape::Transition& transition) const {
    return shape_.item_sets.symbol(transition.move);
  }
  std::size_t index_of(const Shape::Transition& transition) const {
    return &transition - shape_.transitions.values().data();
  }
  PackedState top_of(Frame frame) const {
    return shape_.transitions.values()[frame.transition].target;
  }
  Frame goto_frame(PackedState state, Nonterminal lhs) const {
    const auto symbol = [&](const Shape::Transition& transition) { return symbol_of(transition); };
    return {state, index_of(*std::ranges::lower_bound(shape_.transitions[state],
                                                      grammar_.symbol(lhs), {}, symbol))};
  }
  Rule sole_reduction(PackedState state, Terminal terminal) {
    const std::span<const Action> actions = machine_.actions(state.index(), terminal);
    return actions.size() == 1 && actions[0].is_reduce() && !grammar_.accepts(actions[0].rule)
               ? actions[0].rule
               : Rule();
  }

  /// The frame's outcome. If that is not known yet, also the frame to simulate first.
  std::pair<Outcome, Frame> step(Frame frame, Terminal terminal) {
    const Rule rule = sole_reduction(top_of(frame), terminal);
    if (!rule) return {{Outcome::Kind::stops}, {}};
    std::size_t popped = grammar_.length(rule);
    Nonterminal lhs = grammar_.lhs(rule);
    if (popped == 0) {
      const Frame above = goto_frame(top_of(frame), lhs);
      const Outcome outcome = outcomes_[above.transition];
      if (outcome.kind != Outcome::Kind::pops) return {outcome, above};
      popped = 1 + outcome.further;
      lhs = outcome.lhs;
    }
    if (popped > 1) return {{Outcome::Kind::pops, popped - 2, lhs}, {}};
    const Frame beside = goto_frame(frame.below, lhs);
    return {outcomes_[beside.transition], beside};
  }

  void simulate(Frame root, Terminal terminal) {
    if (outcomes_[root.transition].kind == Outcome::Kind::unknown) stack_.push_back(root);
    while (!stack_.empty()) {
      const Frame frame = stack_.back();
      outcomes_[frame.transition].kind = Outcome::Kind::under_way;
      auto [outcome, awaited] = step(frame, terminal);
      if (outcome.kind == Outcome::Kind::unknown) {
        stack_.push_back(awaited);
        continue;
      }
      if (outcome.kind == Outcome::Kind::under_way) {
        const Rule rule = sole_reduction(top_of(frame), terminal);
        if (!reported_[rule]) {
          loops_.push_back({packed_.states[top_of(frame).index()], terminal, rule});
        }
        reported_[rule] = true;
        outcome.kind = Outcome::Kind::stops;
      }
      outcomes_[frame.transition] = outcome;
      stack_.pop_back();
    }
  }

  const Grammar& grammar_;
  const PackedTable& packed_;
  const Shape& shape_;
  PackedMachine machine_;
  std::vector<Outcome> outcomes_;
  std::vector<Frame> stack_;
  IdVector<Rule, bool> reported_;
  std::vector<Loop> loops_;
};

}  // namespace

std::vector<Loop> find_loops(const Grammar& grammar, const PackedTable& packed,
                             const Shape& shape) {
  return could_loop(grammar) ? LoopFinder(grammar, packed, shape).find() : std::vector<Loop>();
}

}  // namespace anoa
