#include "pack/state_codes.hpp"

#include <algorithm>
#include <tuple>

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

/// A state that needs no lookahead, or a stand-in for a rule that has no such state.
struct Slot {
  State state;
  Rule rule;
};

/// In the order of their codes.
enum class SlotKind : std::uint8_t { without_rule, accepting, reducing };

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
  const auto kind_of = [&](Slot slot) {
    if (!slot.rule) return SlotKind::without_rule;
    return grammar.accepts(slot.rule) ? SlotKind::accepting : SlotKind::reducing;
  };
  // Slot 0 means "error", and stays first.
  std::ranges::stable_sort(std::span(slots).subspan(1), {}, [&](Slot slot) {
    return std::tuple(kind_of(slot), goto_count(slot.state) > 0, slot.rule);
  });
  std::ranges::stable_sort(with_rows, std::greater(), [&](State state) {
    return std::tuple(goto_count(state), automaton.closure(state));
  });

  for (const Slot slot : slots) {
    packed.first_accepting_slot += kind_of(slot) < SlotKind::accepting ? 1 : 0;
    packed.first_reducing_slot += kind_of(slot) < SlotKind::reducing ? 1 : 0;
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
