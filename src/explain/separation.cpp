#include "explain/separation.hpp"

#include <map>

namespace anoa {
namespace {

using PairNode = Id<struct PairNodeTag>;

/// The nodes on the longest path from the first. Nothing if there is a cycle.
std::optional<std::size_t> longest_path(const Jagged<PairNode, PairNode>& edges) {
  IdVector<PairNode, std::size_t> entering(edges.size());
  IdVector<PairNode, std::size_t> length(edges.size(), 1);
  for (const PairNode target : edges.values()) ++entering[target];
  std::vector<PairNode> ordered(entering[PairNode(0)] == 0 ? 1 : 0, PairNode(0));
  for (std::size_t next = 0; next < ordered.size(); ++next) {
    for (const PairNode target : edges[ordered[next]]) {
      length[target] = std::max(length[target], length[ordered[next]] + 1);
      if (--entering[target] == 0) ordered.push_back(target);
    }
  }
  return ordered.size() == edges.size() ? std::optional(std::ranges::max(length)) : std::nullopt;
}

}  // namespace

Separator::Top Separator::pushed(std::span<const State> below, State state) {
  ++steps_;
  below = below.last(std::min(below.size(), precision_.depth - 1));
  scratch_.assign(below.begin(), below.end());
  scratch_.push_back(state);
  return tops_.intern(scratch_).first;
}

void Separator::reduce(Top top, Rule rule, std::vector<Top>& reached) {
  const Grammar& grammar = context_.grammar;
  const std::span<const State> states = tops_[top];
  const std::size_t length = grammar.length(rule);
  const auto add = [&](std::span<const State> below) {
    if (const State target = context_.automaton.goto_target(below.back(), grammar.lhs(rule)))
      reached.push_back(pushed(below, target));
  };
  if (length < states.size()) return add(states.first(states.size() - length));
  StateSet origins = below_.only(states[0]);
  for (std::size_t left = length + 1 - states.size(); left > 0 && origins; --left)
    origins = below_.predecessors(origins);
  if (!origins) return;
  for (const State origin : below_[origins]) {
    if (const State target = context_.automaton.goto_target(origin, grammar.lhs(rule)))
      reached.push_back(pushed({&origin, precision_.keeps_origins ? 1U : 0U}, target));
  }
}

Separator::Tops Separator::shifted(std::vector<Top> reached, Terminal terminal) {
  const Automaton& automaton = context_.automaton;
  const Lookaheads& lookaheads = context_.table.lookaheads();
  std::vector<Top> result;
  ++visit_;
  while (!reached.empty()) {
    const Top top = reached.back();
    reached.pop_back();
    if (!is_first_visit(top)) continue;
    const State state = tops_[top].back();
    if (const State target = automaton.shift_target(state, terminal))
      result.push_back(pushed(tops_[top], target));
    for (const Reduction reduction : automaton.reductions(state)) {
      if (!lookaheads.has(reduction) || lookaheads[reduction].contains(terminal))
        reduce(top, automaton.rule(reduction), reached);
    }
  }
  return settled(std::move(result));
}

Separator::Tops Separator::settled(std::vector<Top> reached) {
  const Automaton& automaton = context_.automaton;
  const Lookaheads& lookaheads = context_.table.lookaheads();
  std::vector<Top> result;
  for (++visit_; !reached.empty();) {
    const Top top = reached.back();
    reached.pop_back();
    if (!is_first_visit(top)) continue;
    const State state = tops_[top].back();
    const bool only_reduces = automaton.consistent(state) && !automaton.has_shifts(state) &&
                              automaton.reductions(state).size() == 1;
    const Rule rule = only_reduces ? automaton.rule(*automaton.reductions(state).begin()) : Rule();
    rule && !context_.grammar.accepts(rule) ? reduce(top, rule, reached) : result.push_back(top);
  }
  if (result.empty()) return {};
  std::ranges::sort(result);
  const auto [tops, is_new] = sets_.intern(result);
  if (!is_new) return tops;
  TerminalSet next(context_.grammar.terminal_count());
  for (const Top top : result) {
    const State state = tops_[top].back();
    automaton.for_each_shift(state, [&](Shift shift) { next->insert(shift.terminal); });
    for (const Reduction reduction : automaton.reductions(state)) {
      if (!lookaheads.has(reduction)) continue;
      for (const Terminal terminal : lookaheads[reduction]) next->insert(terminal);
    }
  }
  next_terminals_.push_back(std::move(next));
  return tops;
}

bool Separator::is_first_visit(Top top) {
  ++steps_;
  last_seen_.resize(tops_.size());
  return std::exchange(last_seen_[top], visit_) != visit_;
}

Separator::Tops Separator::after(Tops tops, Terminal terminal) {
  ++steps_;
  const auto [slot, is_new] =
      moves_.try_emplace((std::uint64_t{tops.index()} << 32) | terminal.index());
  if (is_new) slot->second = shifted({sets_[tops].begin(), sets_[tops].end()}, terminal);
  return slot->second;
}

Separator::Tops Separator::after(const Conflict& conflict, Action action) {
  if (action.is_shift()) {
    return settled({pushed({&conflict.state, 1},
                           context_.automaton.shift_target(conflict.state, conflict.terminal))});
  }
  std::vector<Top> reached;
  reduce(pushed({}, conflict.state), action.rule, reached);
  return shifted(std::move(reached), conflict.terminal);
}

bool Separator::meet(Tops first, Tops second) const {
  return std::ranges::any_of(
      sets_[first], [&](Top top) { return std::ranges::binary_search(sets_[second], top); });
}

SeparationOutcome Separator::separate(const Conflict& conflict, std::size_t most_steps) {
  steps_ = 0;
  IdVector<PairNode, std::array<Tops, 2>> pairs;
  const std::array start{after(conflict, conflict.actions[0]),
                         after(conflict, conflict.actions[1])};
  if (!start[0] || !start[1] || conflict.terminal == kEndOfInput) return {.exhausted = true};
  std::map<std::array<Tops, 2>, PairNode> known{{start, pairs.push_back(start)}};
  Jagged<PairNode, PairNode> edges;
  for (; edges.size() < pairs.size(); edges.finish_row()) {
    const auto [first, second] = pairs[PairNode(edges.size())];
    for (const Terminal terminal : context_.grammar.terminals()) {
      if (steps_ > most_steps) return {.steps = steps_};
      if (!next_terminals_[first]->contains(terminal) ||
          !next_terminals_[second]->contains(terminal))
        continue;
      const Tops one = after(first, terminal);
      const Tops other = one ? after(second, terminal) : Tops();
      if (!other) continue;
      if (terminal == kEndOfInput || meet(one, other)) return {.steps = steps_, .exhausted = true};
      PairNode& node = known[{one, other}];
      if (!node) node = pairs.push_back({one, other});
      edges.append(node);
    }
  }
  // One token leads to each node of the path, and one more to no node.
  const std::optional<std::size_t> nodes = longest_path(edges);
  return {Lookahead{nodes ? std::optional(*nodes + 1) : std::nullopt}, steps_};
}

}  // namespace anoa
