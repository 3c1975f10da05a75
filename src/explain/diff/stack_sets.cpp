#include "explain/diff/stack_sets.hpp"

#include <ranges>

namespace anoa {

StackSets::StackSets(const Table& table, Machine& machine, const Yields& yields,
                     IdVector<Rule, std::uint64_t> marks)
    : grammar_(table.grammar()),
      automaton_(table.automaton()),
      machine_(machine),
      yields_(yields),
      marks_(std::move(marks)) {
  sets_.intern(std::array{tops_.push_back({kStartState, Stack()})});
}

StackSets::Stack StackSets::push(Stack below, State state) {
  Stack& stack = stacks_[(std::uint64_t{below.index()} << 32) | state.index()];
  if (!stack) stack = tops_.push_back({state, below});
  return stack;
}

StackSets::Stack StackSets::reduced(Stack stack, Item item) {
  ++steps_;
  const Rule rule = grammar_.rule(item);
  if (grammar_.accepts(rule)) return {};
  for (std::size_t left = grammar_.dot(item); left > 0; --left) stack = tops_[stack].below;
  return push(stack, automaton_.goto_target(tops_[stack].state, grammar_.lhs(rule)));
}

StackSets::Move StackSets::after(Set from, Terminal terminal) {
  constexpr std::size_t kMostStacks = 400;
  Move move;
  if (!from) return move;
  reached_.assign(sets_[from].begin(), sets_[from].end());
  shifted_.clear();
  for (std::size_t next = 0; next < reached_.size(); ++next) {
    if (++steps_; next == kMostStacks) {
      is_cut_ = true;
      break;
    }
    const Stack stack = reached_[next];
    for (const Action action : machine_.actions(tops_[stack].state.index(), terminal)) {
      if (action.is_shift()) {
        shifted_.push_back(push(stack, automaton_.shift_target(tops_[stack].state, terminal)));
      } else if (const Stack smaller = reduced(stack, grammar_.last_item(action.rule)); !smaller) {
        move.accepts = true;
      } else if (std::ranges::find(reached_, smaller) == reached_.end()) {
        move.reductions += marks_[action.rule];
        reached_.push_back(smaller);
      }
    }
  }
  std::ranges::sort(shifted_);
  if (!shifted_.empty()) move.set = sets_.intern(shifted_).first;
  return move;
}

/// Finds the rests of all that finishing items leads to from `stack`. Chains of rules make cycles
/// among them, so this is Bellman and Ford's method, in an order that mostly needs one pass.
void StackSets::settle_rests(Stack stack) {
  struct Edge {
    Stack from;
    Stack to;
    std::uint64_t cost;
  };
  std::vector<Edge> edges;
  tops_[stack].least_rest = kFar;
  for (std::vector<Stack> waiting{stack}; !waiting.empty();) {
    const Stack from = waiting.back();
    waiting.pop_back();
    for (const Item item : automaton_.kernel(tops_[from].state)) {
      const Stack to = reduced(from, item);
      edges.push_back({from, to, yields_.cost(grammar_.rest(item))});
      if (!to || tops_[to].least_rest) continue;
      tops_[to].least_rest = kFar;
      waiting.push_back(to);
    }
  }
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (const auto [from, to, cost] : std::views::reverse(edges)) {
      const std::uint64_t rest = std::min(cost, kFar) + (to ? tops_[to].least_rest.value() : 0);
      has_changed = has_changed || rest < tops_[from].least_rest;
      tops_[from].least_rest = std::min(rest, tops_[from].least_rest.value());
    }
  }
}

std::uint64_t StackSets::least_rest_of(Stack stack) {
  if (!tops_[stack].least_rest) settle_rests(stack);
  return tops_[stack].least_rest.value();
}

std::uint64_t StackSets::least_rest(Set set) {
  std::uint64_t least = kFar;
  if (!set) return least;
  for (const Stack stack : sets_[set]) least = std::min(least, least_rest_of(stack));
  return least;
}

}  // namespace anoa
