#include "lr/table.hpp"

namespace anoa {

Table::Table(const Grammar& grammar, Analysis analysis, Parsing parsing, DefaultReductions defaults,
             Conventions conventions)
    : grammar_(&grammar), analysis_(std::move(analysis)), parsing_(parsing) {
  default_reductions_.reserve(state_count());
  for (const State state : states()) {
    default_reductions_.push_back(choose_default(state, defaults, conventions));
  }
}

Cell Table::cell(State state, Terminal terminal) const {
  Cell result;
  if (const Contest* contest = contests().find(state, terminal)) {
    for (const Action action : chosen_actions(contest->survivors, parsing_)) result.add(action);
    return result;
  }
  if (automaton().shift_target(state, terminal)) result.add(Action::shift());
  for (const Reduction reduction : automaton().reductions(state)) {
    if (lookaheads().has(reduction) && lookaheads()[reduction].contains(terminal)) {
      result.add(Action::reduce(automaton().rule(reduction)));
    }
  }
  return result;
}

Action Table::action(State state, Terminal terminal) const {
  if (const Contest* contest = contests().find(state, terminal)) {
    return chosen_actions(contest->survivors, parsing_).front();
  }
  if (automaton().shift_target(state, terminal)) return Action::shift();
  for (const Reduction reduction : automaton().reductions(state)) {
    if (lookaheads().has(reduction) && lookaheads()[reduction].contains(terminal)) {
      return Action::reduce(automaton().rule(reduction));
    }
  }
  return default_reduction(state) ? Action::reduce(default_reduction(state)) : Action();
}

std::size_t Table::cells_won(State state, Reduction reduction) const {
  const Action action = Action::reduce(automaton().rule(reduction));
  std::size_t count = lookaheads()[reduction].count();
  for (const ContestId id : contests().of_state[state]) {
    const Contest& contest = contests().all[id];
    const std::span<const Action> chosen = chosen_actions(contest.survivors, parsing_);
    if (contest.candidates.contains(action) && chosen[0] != action) --count;
  }
  return count;
}

Rule Table::earliest_winner(State state, Rule first, Rule second) const {
  for (const Terminal terminal : grammar().terminals()) {
    const Cell chosen = cell(state, terminal);
    if (chosen.contains(Action::reduce(first))) break;
    if (chosen.contains(Action::reduce(second))) return second;
  }
  return first;
}

Rule Table::choose_default(State state, DefaultReductions defaults, Conventions conventions) const {
  const IdRange<Reduction> reductions = automaton().reductions(state);
  if (reductions.empty()) return {};
  if (!lookaheads().has(reductions[0])) return automaton().rule(reductions[0]);
  if (defaults == DefaultReductions::accepting) return {};
  if (automaton().consistent(state)) return automaton().rule(reductions[0]);
  if (defaults == DefaultReductions::consistent) return {};

  // Reducing on a bad token would pop the very state that is meant to recover from it.
  const Contest* on_error = contests().find(state, kErrorToken);
  if (on_error != nullptr ? on_error->survivors.contains(Action::shift())
                          : static_cast<bool>(automaton().shift_target(state, kErrorToken))) {
    return {};
  }
  const bool as_goyacc = conventions == Conventions::goyacc;
  if (as_goyacc && on_error != nullptr && on_error->survivors.contains(Action::error())) return {};
  Rule commonest;
  std::size_t most = 0;
  for (const Reduction reduction : reductions) {
    if (const std::size_t count = cells_won(state, reduction); count > most) {
      most = count;
      commonest = automaton().rule(reduction);
    } else if (as_goyacc && count == most && commonest) {
      commonest = earliest_winner(state, commonest, automaton().rule(reduction));
    }
  }
  return commonest;
}

ConflictCounts count_conflicts(const Contest& contest) {
  return {contest.shift_reduce() ? 1U : 0U,
          std::max<std::size_t>(contest.surviving_reductions(), 1) - 1};
}

ConflictCounts Table::conflicts(State state) const {
  ConflictCounts counts;
  for (const ContestId id : contests().of_state[state]) {
    counts += count_conflicts(contests().all[id]);
  }
  return counts;
}

ConflictCounts Table::conflicts() const {
  ConflictCounts counts;
  for (const State state : states()) counts += conflicts(state);
  return counts;
}

IdVector<Rule, ConflictCounts> Table::conflicts_by_rule() const {
  IdVector<Rule, ConflictCounts> counts(grammar().rule_count());
  for (const ContestId id : contests().of_state.values()) {
    const Contest& contest = contests().all[id];
    for (const Action action : contest.survivors.actions()) {
      if (action.is_reduce()) counts[action.rule] += count_conflicts(contest);
    }
  }
  return counts;
}

std::vector<Rule> Table::rules_never_reduced() const {
  IdVector<Rule, bool> reduced(grammar().rule_count());
  for (const State state : states()) {
    for (const Reduction reduction : automaton().reductions(state)) {
      const Rule rule = automaton().rule(reduction);
      if (reduced[rule]) continue;
      reduced[rule] = rule == default_reduction(state) || cells_won(state, reduction) > 0;
    }
    for (const ContestId id : contests().of_state[state]) {
      for (const Action action : chosen_actions(contests().all[id].survivors, parsing_)) {
        if (action.is_reduce()) reduced[action.rule] = true;
      }
    }
  }
  std::vector<Rule> rules;
  for (const Rule rule : grammar().rules()) {
    if (!reduced[rule]) rules.push_back(rule);
  }
  return rules;
}

}  // namespace anoa
