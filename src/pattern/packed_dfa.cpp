#include "pattern/packed_dfa.hpp"

#include "pack/comb.hpp"

namespace anoa {
namespace {

std::size_t differences(std::span<const DfaState> a, std::span<const DfaState> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), std::size_t{0}, std::plus(),
                            std::not_equal_to());
}

/// For each state, the state whose row is its model.
IdVector<DfaState, DfaState> choose_models(const Dfa& dfa) {
  constexpr std::size_t kRecent = 8;
  IdVector<DfaState, DfaState> model_of(dfa.outcome.size());
  std::vector<DfaState> recent;  // Models, the last used first.
  for (const DfaState state : dfa.states()) {
    if (model_of[state]) continue;
    DfaState best = kDeadState;
    std::size_t fewest = differences(dfa.row(state), dfa.row(best));
    const auto consider = [&](DfaState model) {
      const std::size_t count = differences(dfa.row(state), dfa.row(model));
      if (count < fewest) std::tie(best, fewest) = std::pair(model, count);
    };
    if (fewest > 2) {
      const DfaState target = commonest_target(dfa, state);
      consider(model_of[target] ? model_of[target] : target);
      std::ranges::for_each(recent, consider);
    }
    // A listed cell takes two numbers and leaves gaps, where a model's takes one.
    if (4 * fewest > dfa.bytes_of.size()) best = state;
    model_of[state] = model_of[best] = best;
    if (best == kDeadState) continue;
    std::erase(recent, best);
    recent.insert(recent.begin(), best);
    recent.resize(std::min(recent.size(), kRecent));
  }
  return model_of;
}

}  // namespace

DfaState commonest_target(const Dfa& dfa, DfaState state) {
  // Misra and Gries, "Finding repeated elements", 1982, with one counter. It finds a majority of
  // the live cells if there is one, and otherwise the choice hardly matters.
  DfaState leader = kDeadState;
  std::size_t lead = 0;
  for (const DfaState target : dfa.row(state)) {
    if (target == kDeadState) continue;
    if (lead == 0) leader = target;
    lead = target == leader ? lead + 1 : lead - 1;
  }
  return leader;
}

PackedDfa pack_dfa(const Dfa& dfa) {
  const IdVector<DfaState, DfaState> model_of = choose_models(dfa);
  const std::size_t width = dfa.bytes_of.size();
  PackedDfa packed;
  packed.rows.resize(dfa.outcome.size());
  Jagged<Comb, std::uint32_t> combs;
  for (const DfaState state : dfa.states()) {
    const std::span<const DfaState> row = dfa.row(state);
    const std::span<const DfaState> model = dfa.row(model_of[state]);
    if (model_of[state] == state) {
      packed.rows[state].model = packed.models.size();
      packed.models.insert(packed.models.end(), row.begin(), row.end());
    }
    for (std::uint32_t on = 0; on < width; ++on) {
      if (row[on] != model[on]) combs.append(on);
    }
    combs.finish_row();
  }
  const IdVector<Comb, std::uint32_t> bases = interleave(combs, Offsets::may_repeat);
  packed.cells.resize(*std::ranges::max_element(bases) + width);
  for (const DfaState state : dfa.states()) {
    const Comb comb(state.index());
    packed.rows[state] = {packed.rows[model_of[state]].model, bases[comb]};
    for (const std::uint32_t on : combs[comb]) {
      packed.cells[bases[comb] + on] = {state, dfa.row(state)[on]};
    }
  }
  return packed;
}

}  // namespace anoa
