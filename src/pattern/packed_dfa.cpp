#include "pattern/packed_dfa.hpp"

#include "pack/comb.hpp"

namespace anoa {
namespace {

/// For each state, the state whose row is its model.
IdVector<DfaState, DfaState> choose_models(const Dfa& dfa, const ByteClasses& classes) {
  constexpr std::size_t kRecent = 8;
  IdVector<DfaState, DfaState> model_of(dfa.outcome.size());
  std::vector<DfaState> recent;  // Models, the last used first.
  for (const DfaState state : dfa.states()) {
    if (model_of[state]) continue;
    DfaState best = kDeadState;
    std::size_t fewest = (dfa.live_bytes(state) & classes.firsts).count();
    const auto consider = [&](DfaState model) {
      const std::size_t count = (dfa.differences(state, model) & classes.firsts).count();
      if (count < fewest) std::tie(best, fewest) = std::pair(model, count);
    };
    if (fewest > 2) {
      const DfaState target = dfa.commonest_target(state);
      consider(model_of[target] ? model_of[target] : target);
    }
    if (fewest > 2) std::ranges::for_each(recent, consider);
    // A listed cell takes two numbers and leaves gaps, where a model's takes one.
    if (4 * fewest > classes.size()) best = state;
    model_of[state] = model_of[best] = best;
    if (best == kDeadState) continue;
    std::erase(recent, best);
    recent.insert(recent.begin(), best);
    recent.resize(std::min(recent.size(), kRecent));
  }
  return model_of;
}

}  // namespace

PackedDfa pack_dfa(const Dfa& dfa, const ByteClasses& classes) {
  const IdVector<DfaState, DfaState> model_of = choose_models(dfa, classes);
  const auto target_on = [&](DfaState state, std::uint32_t on) {
    return dfa.next(state, classes.bytes_of[ByteClass(on)].first());
  };
  PackedDfa packed;
  packed.rows.resize(dfa.outcome.size());
  Jagged<Comb, std::uint32_t> combs;
  for (const DfaState state : dfa.states()) {
    if (model_of[state] == state) {
      packed.rows[state].model = packed.models.size();
      for (std::uint32_t on = 0; on < classes.size(); ++on)
        packed.models.push_back(target_on(state, on));
    }
    for (const ByteClass on : classes.within(dfa.differences(state, model_of[state]))) {
      combs.append(on.index());
    }
    combs.finish_row();
  }
  const IdVector<Comb, std::uint32_t> bases = interleave(combs, Offsets::may_repeat);
  packed.cells.resize(*std::ranges::max_element(bases) + classes.size());
  for (const DfaState state : dfa.states()) {
    const Comb comb(state.index());
    packed.rows[state] = {packed.rows[model_of[state]].model, bases[comb]};
    for (const std::uint32_t on : combs[comb])
      packed.cells[bases[comb] + on] = {state, target_on(state, on)};
  }
  return packed;
}

}  // namespace anoa
