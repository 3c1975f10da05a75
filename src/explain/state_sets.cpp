#include "explain/state_sets.hpp"

namespace anoa {
namespace {

std::uint64_t memo_key(StateSet set, std::uint32_t argument) {
  return std::uint64_t{set.index()} << 32 | argument;
}

template <class T>
void make_set(std::vector<T>& values) {
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
}

}  // namespace

StateSet StateSets::intern(const std::vector<State>& states) {
  return states.empty() ? StateSet() : sets_.intern(states).first;
}

template <class Test>
StateSet StateSets::filter(Memo<StateSet>& memo, StateSet set, std::uint32_t argument, Test test) {
  const auto [entry, is_new] = memo.try_emplace(memo_key(set, argument));
  if (is_new) {
    std::vector<State> kept;
    std::ranges::copy_if(sets_[set], std::back_inserter(kept), test);
    entry->second = intern(kept);
  }
  return entry->second;
}

StateSet StateSets::entered_by(StateSet set, Symbol symbol) {
  return filter(entered_, set, symbol.index(),
                [&](State state) { return context_.automaton.accessing_symbol(state) == symbol; });
}

StateSet StateSets::expecting(StateSet set, Nonterminal nonterminal) {
  return filter(expecting_, set, nonterminal.index(), [&](State state) {
    return nonterminal == kAccept ? state == kStartState
                                  : bool{context_.automaton.find_goto(state, nonterminal)};
  });
}

StateSet StateSets::predecessors(StateSet set) {
  const auto [entry, is_new] = predecessors_.try_emplace(set.index());
  if (is_new) {
    std::vector<State> all;
    for (const State state : sets_[set]) {
      std::ranges::copy(context_.predecessors[state], std::back_inserter(all));
    }
    make_set(all);
    entry->second = intern(all);
  }
  return entry->second;
}

std::span<const Item> StateSets::users(StateSet set, Nonterminal nonterminal) {
  const auto [entry, is_new] = users_.try_emplace(memo_key(set, nonterminal.index()));
  if (is_new) {
    for (const State state : sets_[set]) {
      std::ranges::copy(context_.users(state, nonterminal), std::back_inserter(entry->second));
    }
    make_set(entry->second);
  }
  return entry->second;
}

}  // namespace anoa
