#include "pack/state_codes.hpp"

#include <algorithm>

namespace anoa {
namespace {

/// Whether the state does the same on every terminal, so that a parser need not read one.
bool ignores_lookahead(const Table& table, State state) {
  const Automaton& automaton = table.automaton();
  const Rule rule = table.default_reduction(state);
  if (automaton.consistent(state)) {
    return rule || (!automaton.has_shifts(state) && automaton.reductions(state).empty());
  }

  const Action usual = rule ? Action::reduce(rule) : Action::error();
  std::size_t contested_reductions = 0;
  for (const ContestId id : table.contests().of_state[state]) {
    const Contest& contest = table.contests().all[id];
    const std::span<const Action> chosen = chosen_actions(contest.survivors, table.parsing());
    if (chosen.size() > 1 || chosen[0] != usual) return false;
    for (const Action action : contest.candidates.actions()) {
      if (action != usual && action.is_reduce()) ++contested_reductions;
    }
  }
  // Every other action must have been in one of those contests, and lost.
  std::size_t reductions = 0;
  for (const Reduction reduction : automaton.reductions(state)) {
    if (automaton.rule(reduction) != rule) reductions += table.lookaheads()[reduction].count();
  }
  if (reductions > contested_reductions) return false;
  bool shifts = false;
  automaton.for_each_shift(state, [&](Shift shift) {
    shifts = shifts || table.contests().find(state, shift.terminal) == nullptr;
  });
  return !shifts;
}

struct Slot {
  State state;
  Rule rule;
};

}  // namespace

void assign_state_codes(const Table& table, PackedTable& packed) {
  const Grammar& grammar = table.grammar();
  const Automaton& automaton = table.automaton();
  std::vector<Slot> slots(1);
  std::vector<State> with_rows;
  IdVector<Rule, bool> has_slot(grammar.rule_count());
  for (const State state : table.states()) {
    if (!ignores_lookahead(table, state)) {
      with_rows.push_back(state);
    } else if (const Rule rule =
                   slots.emplace_back(Slot{state, table.default_reduction(state)}).rule) {
      has_slot[rule] = true;
    }
  }
  for (const Rule rule : grammar.rules()) {
    if (!has_slot[rule]) slots.push_back({State(), rule});
  }

  // States with gotos stand together, and those with the same closure side by side, so that the
  // goto columns are dense.
  const auto goto_count = [&](State state) { return state ? automaton.gotos(state).size() : 0; };
  const auto group = [&](Slot slot) {
    return !slot.rule ? 0 : 2 - static_cast<int>(grammar.accepts(slot.rule));
  };
  std::ranges::stable_sort(std::span(slots).subspan(1), {}, [&](Slot slot) {
    return (std::uint64_t{(2U * group(slot)) + (goto_count(slot.state) > 0 ? 1 : 0)} << 32) |
           slot.rule.index();
  });
  std::ranges::stable_sort(with_rows, std::greater(), [&](State state) {
    return (std::uint64_t{goto_count(state)} << 32) | automaton.closure(state).index();
  });

  for (const Slot slot : slots) {
    packed.first_accepting_slot += group(slot) < 1 ? 1 : 0;
    packed.first_reducing_slot += group(slot) < 2 ? 1 : 0;
    packed.slot_rules.push_back(slot.rule);
    packed.states.push_back(slot.state);
  }
  packed.states.insert(packed.states.end(), with_rows.begin(), with_rows.end());
  packed.slot_count = static_cast<StateCode>(slots.size());
  packed.code_count = static_cast<StateCode>(packed.states.size());
  packed.codes.resize(table.state_count());
  for (StateCode code = 0; code < packed.code_count; ++code) {
    const State state = packed.states[code];
    if (state) packed.codes[state] = code;
    packed.accessing_symbols.push_back(state ? automaton.accessing_symbol(state) : Symbol());
  }
}

}  // namespace anoa
