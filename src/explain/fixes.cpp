#include "explain/fixes.hpp"

#include <set>

#include "base/text.hpp"
#include "explain/edits.hpp"
#include "grammar/usefulness.hpp"

namespace anoa {
namespace {

/// Each trial builds a table, so a large grammar gets fewer: this many divided by its items.
constexpr std::size_t kItemsForTrials = 400'000;
constexpr std::size_t kFewestTrials = 4;
constexpr std::size_t kFurthestMove = 3;

/// Identifies a conflict or a precedence decision across an edit, which renumbers states and
/// symbols: the terminal's name, and a rule of the original grammar.
using ConflictKey = std::pair<std::string, Rule>;

/// What is compared before and after an edit.
struct ConflictSummary {
  std::set<ConflictKey> conflicts;
  std::set<ConflictKey> decisions;
  std::set<Rule> never_reduced;
};

ConflictSummary summarize(const Table& table, const IdVector<Rule, Rule>& origins) {
  ConflictSummary summary;
  for (const ContestId id : table.contests().of_state.values()) {
    const Contest& contest = table.contests().all[id];
    const std::string& name = table.grammar().name(contest.terminal);
    for (const Decision& decision : contest.decisions) {
      summary.decisions.emplace(name, origins[decision.rule]);
    }
    if (!contest.unresolved()) continue;
    for (const Action action : contest.survivors.actions()) {
      if (action.is_reduce()) summary.conflicts.emplace(name, origins[action.rule]);
    }
  }
  for (const Rule rule : table.rules_never_reduced()) summary.never_reduced.insert(origins[rule]);
  return summary;
}

class Fixer {
 public:
  Fixer(const Table& table, const TableOptions& options)
      : table_(table),
        grammar_(table.grammar()),
        options_(options),
        before_(summarize(table, unedited(grammar_).origins)),
        trials_left_(std::max(kItemsForTrials / grammar_.item_count(), kFewestTrials)) {
    options_.method = std::min(options_.method, Method::ielr);
    options_.budget.monitor = &Monitor::none();
  }

  std::string fix(const Explanation& explanation) {
    if (explanation.removed_by) {
      return sformat("Use a stronger method:\n  %define lr.type {}\n",
                     keyword_of(*explanation.removed_by));
    }
    for (const std::optional<Edit>& edit : candidates(explanation)) {
      if (edit && works(*edit, explanation)) return edit->description;
    }
    return {};
  }

 private:
  std::vector<std::optional<Edit>> candidates(const Explanation& explanation) const {
    std::set<Terminal> terminals;
    std::set<Rule> rules;
    for (const Conflict& conflict : explanation.conflicts) {
      terminals.insert(conflict.terminal);
      for (const Action action : conflict.actions) {
        if (action.is_reduce()) rules.insert(action.rule);
      }
    }
    std::set<Rule> empty_rules = rules;
    std::erase_if(empty_rules, [&](Rule rule) { return grammar_.length(rule) > 0; });

    // Precedence would only hide a conflict that is no ambiguity, and lose sentences.
    const Conflict& first = explanation.conflicts.front();
    const bool is_choice =
        explanation.diagnosis == Diagnosis::ambiguous && first.actions[0].is_shift();
    std::vector<std::optional<Edit>> edits;
    if (is_choice && is_operator_conflict(table_, first)) {
      edits.push_back(declare_operators(grammar_, rules, terminals));
    }
    for (std::size_t distance = 1; distance <= kFurthestMove; ++distance) {
      edits.push_back(move_midrule_actions(grammar_, rules, distance));
    }
    if (!empty_rules.empty()) edits.push_back(inline_rules(grammar_, empty_rules));
    if (is_choice) edits.push_back(prefer_shift(grammar_, rules, terminals));
    if (rules != empty_rules) edits.push_back(inline_rules(grammar_, rules));
    return edits;
  }

  /// Whether the edit removes the group's conflicts, and adds no conflict and no rule that is never
  /// reduced. Only an edit that declares precedence may add precedence decisions.
  bool works(const Edit& edit, const Explanation& explanation) {
    if (trials_left_ == 0) return false;
    --trials_left_;
    const Grammar edited(edit.definition);
    const Usefulness usefulness = find_usefulness(edited);
    IdVector<Rule, Rule> origins;
    for (const Rule rule : edited.rules()) {
      if (usefulness.useful[rule]) origins.push_back(edit.origins[rule]);
    }
    const Grammar reduced = without_useless(edited, usefulness);
    const ConflictSummary after = summarize(build_table(reduced, options_), origins);
    for (const auto& [state, terminal, actions] : explanation.conflicts) {
      const auto remains = [&](Action action) {
        return action.is_shift() ||
               after.conflicts.contains({grammar_.name(terminal), action.rule});
      };
      if (std::ranges::all_of(actions, remains)) return false;
    }
    return std::ranges::includes(before_.conflicts, after.conflicts) &&
           std::ranges::includes(before_.never_reduced, after.never_reduced) &&
           (edit.adds_precedence || std::ranges::includes(before_.decisions, after.decisions));
  }

  const Table& table_;
  const Grammar& grammar_;
  TableOptions options_;
  ConflictSummary before_;
  std::size_t trials_left_;
};

}  // namespace

bool is_operator_conflict(const Table& table, const Conflict& conflict) {
  const Grammar& grammar = table.grammar();
  const std::span<const Symbol> rhs = grammar.rhs(conflict.actions[1].rule);
  if (!conflict.actions[0].is_shift() || rhs.size() < 2) return false;
  const State target = table.automaton().shift_target(conflict.state, conflict.terminal);
  return target && grammar.is_nonterminal(rhs.back()) &&
         std::ranges::any_of(table.automaton().kernel(target),
                             [&](Item item) { return grammar.dot(item) == 2; });
}

void add_fixes(const Table& table, const TableOptions& options,
               std::span<Explanation> explanations) {
  Fixer fixer(table, options);
  for (Explanation& explanation : explanations) explanation.fix = fixer.fix(explanation);
}

}  // namespace anoa
