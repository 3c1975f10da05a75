// Sets of states, for walking the automaton backwards along all the paths that spell one string.
#pragma once

#include <unordered_map>

#include "base/interner.hpp"
#include "explain/search_context.hpp"

namespace anoa {

/// None stands for the empty set.
using StateSet = Id<struct StateSetTag>;

/// Every result is remembered, for all the searches on one table.
class StateSets {
 public:
  explicit StateSets(const SearchContext& context) : context_(context) {}

  StateSet only(State state) { return intern({state}); }
  std::span<const State> operator[](StateSet set) const { return sets_[set]; }

  /// The members that `symbol` leads into.
  StateSet entered_by(StateSet set, Symbol symbol);
  /// The members in which a phrase of `nonterminal` can start.
  StateSet expecting(StateSet set, Nonterminal nonterminal);
  StateSet predecessors(StateSet set);
  /// `SearchContext::users` in any member. The result stays valid.
  std::span<const Item> users(StateSet set, Nonterminal nonterminal);

 private:
  template <class Value>
  using Memo = std::unordered_map<std::uint64_t, Value>;

  StateSet intern(const std::vector<State>& states);
  template <class Test>
  StateSet filter(Memo<StateSet>& memo, StateSet set, std::uint32_t argument, Test test);

  const SearchContext& context_;
  Interner<StateSet, State> sets_;
  Memo<StateSet> entered_;
  Memo<StateSet> expecting_;
  Memo<StateSet> predecessors_;
  Memo<std::vector<Item>> users_;
};

}  // namespace anoa
