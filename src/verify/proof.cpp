#include "verify/proof.hpp"

#include <ranges>

#include "verify/mergeable.hpp"
#include "verify/witness.hpp"

namespace anoa {

Proof::Proof(const Grammar& grammar, const PackedTable& packed, Parsing parsing,
             const Budget& budget)
    : grammar_(grammar),
      packed_(packed),
      parsing_(parsing),
      budget_(budget),
      machine_(grammar, packed),
      shape_(find_shape(grammar, packed)),
      prescribed_(packed.code_count, grammar.terminal_count()),
      verdict_{shape_.faults} {
  if (!verdict_.faults.empty()) return;
  contexts_.emplace(grammar, shape_, budget_);
  std::vector<std::pair<PackedState, Context>> pairs;
  pairs.reserve(contexts_->all().size());
  for (const Context context : contexts_->all()) {
    pairs.emplace_back(contexts_->state(context), context);
  }
  const Jagged<PackedState, Context> by_state(packed.code_count, pairs);
  for (const StateCode code : packed.codes) {
    if (shape_.items[PackedState(code)]) compare(PackedState(code), by_state[PackedState(code)]);
  }
  verdict_.loops = find_loops(grammar, packed, shape_);
}

void Proof::compare(PackedState state, std::span<const Context> contexts) {
  const ItemSets& sets = shape_.item_sets;
  const IdRange<ItemSets::Move> moves = sets.moves(shape_.items[state]);
  const std::span<const ItemSets::Completion> completions = sets.completions(shape_.items[state]);
  // Most states only reduce, and by the one rule that they can.
  const bool only_reduces = moves.empty() && completions.size() == 1;
  if (only_reduces && state.index() < packed_.slot_count && packed_.slot_rules[state.index()]) {
    return;
  }

  auto move = moves.begin();
  for (const Terminal terminal : grammar_.terminals()) {
    const bool shifts = move != moves.end() && sets.symbol(*move) == Grammar::symbol(terminal);
    if (shifts) ++move;
    if (!shifts && completions.empty()) continue;
    const std::span<const Action> actual = machine_.actions(state.index(), terminal);
    for (const Context context : contexts) {
      if (!contexts_->terminals(context).contains(terminal)) continue;
      fill_cell(context, terminal, shifts, completions);
      if (cell_.empty()) continue;
      prescribed_[state].insert(terminal);
      if (actual.size() > 1) candidates_ = cell_;
      std::span<const Action> canonical =
          cell_.in_conflict() ? resolve(grammar_, terminal, cell_, parsing_) : cell_.actions();
      if (canonical[0].is_error()) canonical = {};
      if (!admits(actual, canonical)) record(context, terminal, canonical);
      if (completions.empty()) break;
    }
  }
}

void Proof::fill_cell(Context context, Terminal terminal, bool shifts,
                      std::span<const ItemSets::Completion> completions) {
  cell_.clear();
  if (shifts) cell_.add(Action::shift());
  for (const auto [rule, source] : completions) {
    if (contexts_->has_lookahead(context, source, terminal)) cell_.add(Action::reduce(rule));
  }
}

bool Proof::admits(std::span<const Action> actual, std::span<const Action> canonical) const {
  if (actual.size() <= 1 || parsing_ == Parsing::deterministic) {
    return std::ranges::equal(actual, canonical);
  }
  const auto applies = [&](Action action) { return candidates_.contains(action); };
  return applies(actual[0]) && std::ranges::equal(actual | std::views::filter(applies), canonical);
}

void Proof::record(Context context, Terminal terminal, std::span<const Action> canonical) {
  const PackedState state = contexts_->state(context);
  std::vector<Difference>& differences = verdict_.differences;
  const State number = packed_.states[state.index()];
  if (differences.empty() || differences.back().state != number ||
      differences.back().terminal != terminal) {
    PackedMachine machine(grammar_, packed_);
    const std::span<const Action> actual = machine.actions(state.index(), terminal);
    differences.push_back({number,
                           state.index(),
                           terminal,
                           {actual.begin(), actual.end()},
                           {canonical.begin(), canonical.end()}});
    differing_contexts_.emplace_back();
    const ItemSets& sets = shape_.item_sets;
    for (const ItemSets::Move move : sets.moves(shape_.items[state])) {
      if (sets.symbol(move) != Grammar::symbol(terminal)) continue;
      for (const Item item : sets.kernel(sets.target(move))) {
        differences.back().shifting_items.push_back(item - 1);
      }
    }
  }
  // The witness must show the actions that the report names.
  if (std::ranges::equal(canonical, differences.back().of_canonical)) {
    differing_contexts_.back().push_back(context);
  }
}

void Proof::find_witnesses() {
  if (verdict_.differences.empty()) return;
  add_witnesses(machine_, parsing_, shape_, *contexts_, differing_contexts_, verdict_.differences);
}

std::optional<std::pair<State, State>> Proof::find_mergeable_states() {
  const std::optional<std::pair<PackedState, PackedState>> pair =
      find_mergeable(machine_, shape_, prescribed_);
  if (!pair) return std::nullopt;
  return std::pair(packed_.states[pair->first.index()], packed_.states[pair->second.index()]);
}

Verdict verify_table(const Grammar& grammar, const PackedTable& packed, Parsing parsing,
                     const Budget& budget) {
  budget.monitor->begin_phase("proof");
  Proof proof(grammar, packed, parsing, budget);
  budget.monitor->begin_phase("examples");
  proof.find_witnesses();
  return proof.verdict();
}

}  // namespace anoa
