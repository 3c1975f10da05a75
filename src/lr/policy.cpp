#include "lr/policy.hpp"

#include <algorithm>

namespace anoa {
namespace {

/// The winner between shifting a terminal and reducing by `rule`; none if precedence is silent.
Decision decide(Precedence of_terminal, Precedence of_rule, Rule rule) {
  if (of_terminal.level == 0 || of_rule.level == 0) return {rule, Action()};
  if (of_terminal.level > of_rule.level) return {rule, Action::shift()};
  if (of_terminal.level < of_rule.level) return {rule, Action::reduce(rule)};
  switch (of_terminal.associativity) {
    case Associativity::left: return {rule, Action::reduce(rule), true};
    case Associativity::right: return {rule, Action::shift(), true};
    case Associativity::nonassoc: return {rule, Action::error(), true};
    case Associativity::unspecified: break;
  }
  return {rule, Action()};
}

}  // namespace

void Cell::sort() { std::ranges::sort(actions_); }

bool Cell::contains(Action action) const {
  return std::ranges::find(actions_, action) != actions_.end();
}

void apply_precedence(const Grammar& grammar, Terminal terminal, Cell& cell,
                      std::vector<Decision>* decisions) {
  cell.sort();
  for (std::size_t at = 1; at < cell.actions().size() && cell.actions()[0].is_shift();) {
    const Action reduction = cell.actions()[at];
    const Decision decision =
        decide(grammar.precedence(terminal), grammar.precedence(reduction.rule), reduction.rule);
    if (!decision.winner) {
      ++at;
      continue;
    }
    if (decisions != nullptr) decisions->push_back(decision);
    if (!decision.winner.is_shift()) cell.remove(Action::shift());
    if (!decision.winner.is_reduce()) cell.remove(reduction);
    if (decision.winner.is_error()) cell.add(Action::error());
  }
}

std::span<const Action> chosen_actions(const Cell& cell, Parsing parsing) {
  const std::span<const Action> actions = cell.actions();
  if (actions.empty()) return actions;
  if (actions.back().is_error()) return actions.last(1);
  return parsing == Parsing::generalized ? actions : actions.first(1);
}

std::span<const Action> decisive_actions(const Grammar& grammar, Terminal terminal, Cell& cell,
                                         Parsing parsing) {
  const bool could_shift = cell.contains(Action::shift());
  const std::span<const Action> chosen = resolve(grammar, terminal, cell, parsing);
  return chosen.empty() || (could_shift && !chosen[0].is_shift()) ? chosen : chosen.first(1);
}

}  // namespace anoa
