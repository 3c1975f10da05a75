#include "run/runs.hpp"

#include "base/text.hpp"

namespace anoa {
namespace {

struct Branch {
  Run run;
  std::vector<Machine::Node> stack;
  Action next;  // Chosen already, where the way forked.
};

bool is_endless(std::span<const Run> runs) { return runs.back().ending == Ending::endless; }

/// The accepted runs, and how far any run came.
std::pair<std::vector<std::vector<Action>>, std::size_t> outcome_of(std::span<const Run> runs) {
  std::vector<std::vector<Action>> parses;
  std::size_t furthest = 0;
  for (const Run& run : runs) {
    if (run.ending == Ending::accepted) parses.push_back(run.steps);
    furthest = std::max(furthest, run.shifted);
  }
  std::ranges::sort(parses);
  return {std::move(parses), furthest};
}

}  // namespace

std::vector<Run> all_runs(Machine& machine, std::span<const Terminal> input) {
  return all_runs(machine, input, (input.size() + 2) * (8 + machine.grammar().rule_count()));
}

std::vector<Run> all_runs(Machine& machine, std::span<const Terminal> input, std::size_t budget) {
  const Grammar& grammar = machine.grammar();
  std::vector<Run> runs;
  std::vector<Branch> branches(1);
  branches[0].stack.reserve(input.size() + 8);
  branches[0].stack.push_back(machine.start());
  branches[0].run.steps.reserve(4 * (input.size() + 2));
  while (!branches.empty()) {
    auto [run, stack, action] = std::move(branches.back());
    branches.pop_back();
    for (;; action = {}) {
      const Terminal token = token_at(input, run.shifted);
      if (!action) {
        const std::span<const Action> actions = machine.actions(stack.back(), token);
        if (actions.empty()) break;
        for (const Action other : actions.subspan(1)) branches.push_back({run, stack, other});
        action = actions.front();
      }
      if (action.is_reduce() && grammar.accepts(action.rule)) {
        run.ending = Ending::accepted;
        break;
      }
      if (budget-- == 0) {
        run.ending = Ending::endless;
        branches.clear();
        break;
      }
      run.steps.push_back(action);
      Symbol symbol = Grammar::symbol(token);
      if (action.is_shift()) {
        ++run.shifted;
      } else {
        stack.resize(stack.size() - grammar.length(action.rule));
        symbol = grammar.symbol(grammar.lhs(action.rule));
      }
      stack.push_back(machine.successor(stack.back(), symbol));
    }
    runs.push_back(std::move(run));
  }
  return runs;
}

bool runs_agree(std::span<const Run> subject, std::span<const Run> reference) {
  if (is_endless(reference)) return true;
  if (subject.size() > 1 || reference.size() > 1) {
    return is_endless(subject) || outcome_of(subject) == outcome_of(reference);
  }
  const Run& ours = subject.front();
  const Run& theirs = reference.front();
  if (theirs.ending == Ending::accepted) return ours == theirs;
  return ours.shifted == theirs.shifted &&
         std::ranges::mismatch(theirs.steps, ours.steps).in1 == theirs.steps.end();
}

std::vector<Symbol> stack_after(const Grammar& grammar, const Run& run,
                                std::span<const Terminal> input, std::size_t count) {
  std::vector<Symbol> stack;
  std::size_t shifted = 0;
  for (auto step = run.steps.begin(); shifted < count; ++step) {
    if (step->is_shift()) {
      stack.push_back(Grammar::symbol(token_at(input, shifted++)));
    } else {
      stack.resize(stack.size() - grammar.length(step->rule));
      stack.push_back(grammar.symbol(grammar.lhs(step->rule)));
    }
  }
  return stack;
}

std::string describe(const Grammar& grammar, const Run& run, std::span<const Terminal> input) {
  std::string text;
  std::size_t shifted = 0;
  for (const Action step : run.steps) {
    text += step.is_shift() ? sformat("shift {}\n", grammar.name(token_at(input, shifted++)))
                            : sformat("reduce {}\n", describe(grammar, step.rule));
  }
  if (run.ending == Ending::rejected) {
    return text + sformat("reject {}\n", grammar.name(token_at(input, shifted)));
  }
  return text + (run.ending == Ending::accepted ? "accept\n" : "and so on without end\n");
}

}  // namespace anoa
