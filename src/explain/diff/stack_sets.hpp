// The stacks that a parser can have after some input, as small numbers that a search can compare.
#pragma once

#include <optional>
#include <unordered_map>

#include "base/interner.hpp"
#include "grammar/yields.hpp"
#include "run/machine.hpp"

namespace anoa {

class StackSets {
 public:
  /// None stands for the empty set. Without GLR, every other has one stack.
  using Set = Id<struct StackSetTag>;

  struct Move {
    Set set;
    bool accepts = false;
    std::uint64_t reductions = 0;  // The sum of the `marks` of the rules that were reduced.
  };

  /// The nodes of `machine` are the states of `table`.
  StackSets(const Table& table, Machine& machine, const Yields& yields,
            IdVector<Rule, std::uint64_t> marks);

  static constexpr Set kStart{0};

  /// Reduces, and shifts `terminal`.
  Move after(Set from, Terminal terminal);
  /// No sentence goes on from there in fewer tokens, the end of input included.
  std::uint64_t least_rest(Set set);

  std::size_t steps() const { return steps_; }
  /// Whether stacks were dropped, since there were too many or they grew without end.
  bool is_cut() const { return is_cut_; }

 private:
  using Stack = Id<struct SharedStackTag>;
  static constexpr std::uint64_t kFar = UINT32_MAX;
  struct Top {
    State state;
    Stack below;
    std::optional<std::uint64_t> least_rest = {};
  };

  Stack push(Stack below, State state);
  /// What is left when the symbols before the dot are reduced to the left side. None on accepting.
  Stack reduced(Stack stack, Item item);
  std::uint64_t least_rest_of(Stack stack);
  void settle_rests(Stack stack);

  const Grammar& grammar_;
  const Automaton& automaton_;
  Machine& machine_;
  const Yields& yields_;
  IdVector<Rule, std::uint64_t> marks_;
  IdVector<Stack, Top> tops_;
  std::unordered_map<std::uint64_t, Stack> stacks_;
  Interner<Set, Stack> sets_;
  std::vector<Stack> reached_;
  std::vector<Stack> shifted_;
  std::size_t steps_ = 0;
  bool is_cut_ = false;
};

}  // namespace anoa
