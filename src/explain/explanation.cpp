#include "explain/explanation.hpp"

#include <set>

#include "explain/example.hpp"
#include "explain/lost_sentences.hpp"
#include "explain/readings.hpp"
#include "explain/separation.hpp"

namespace anoa {
namespace {

/// The steps for each conflict, round by round, and for all the conflicts of one round together.
constexpr auto kSearchRounds = std::to_array<std::size_t>({2'000, 30'000, 400'000});
constexpr std::size_t kStepsInRound = 2'500'000;
/// The first are quicker, and the later prove more.
constexpr auto kPrecisions =
    std::to_array<Separator::Precision>({{2, false}, {6, false}, {8, true}});
constexpr std::size_t kProofStepsInRound = 1'500'000;
/// In a cell with more actions, each action is paired only with the first.
constexpr std::size_t kMostActionsPaired = 8;

/// Conflicts that agree in this, and in their diagnosis, are taken to have one cause.
struct Cause {
  Action::Kind winner;  // By precedence.
  Nonterminal first;    // None for a shift.
  Nonterminal second;
  Rule rule;  // None if it does not matter which rule of `second` is reduced.
  auto operator<=>(const Cause&) const = default;
};

struct Case {
  Conflict conflict;
  Cause cause;
  Path path;  // A stack on which both actions are valid; empty if there is none.
  std::optional<Ambiguity> ambiguity;
  bool exhausted = false;
  std::optional<Lookahead> lookahead;
  std::array<bool, kPrecisions.size()> is_inseparable = {};

  Diagnosis diagnosis() const {
    if (ambiguity) return Diagnosis::ambiguous;
    if (lookahead) return Diagnosis::lookahead;
    return path.empty() ? Diagnosis::merge : Diagnosis::undecided;
  }
};

using Group = std::vector<const Case*>;

/// Joins the groups that have the same key, in the order in which keys first appear.
template <class KeyOf>
std::vector<Group> joined(const std::vector<Group>& groups, KeyOf key_of) {
  std::vector<Group> result;
  std::map<decltype(key_of(groups[0])), std::size_t> places;
  for (const Group& group : groups) {
    const auto [place, is_new] = places.try_emplace(key_of(group), result.size());
    if (is_new) result.emplace_back();
    std::ranges::copy(group, std::back_inserter(result[place->second]));
  }
  return result;
}

class Explainer {
 public:
  Explainer(const Table& table, const TableOptions& options)
      : table_(table),
        grammar_(table.grammar()),
        options_(options),
        uncut_(uncut_table(options.method)),
        context_(uncut_) {
    const IdVector<State, bool> reachable = reachable_states(uncut_.automaton(), uncut_.contests());
    for (const State state : uncut_.states()) {
      if (options.keep_unreachable_states || reachable[state]) uncut_states_.push_back(state);
    }
  }

  void add(const Conflict& conflict, Action::Kind winner = Action::Kind::none) {
    const auto [first, second] = conflict.actions;
    const bool any_rule = !first.is_shift() ||
                          (winner == Action::Kind::none && is_operator_conflict(table_, conflict));
    Case& added =
        cases_.emplace_back(Case{conflict,
                                 {winner, first.rule ? grammar_.lhs(first.rule) : Nonterminal(),
                                  grammar_.lhs(second.rule), any_rule ? Rule() : second.rule}});
    const std::array rules{first.rule, second.rule};
    added.path =
        path_for_reductions(context_, uncut_states_[conflict.state],
                            std::span(rules).subspan(first.rule ? 0 : 1), conflict.terminal);
    options_.budget.monitor->advance(cases_.size(), "conflicts");
  }

  std::vector<Explanation> explain() {
    AmbiguityFinder finder(context_);
    std::vector<Separator> separators;
    separators.reserve(kPrecisions.size());
    for (const Separator::Precision precision : kPrecisions)
      separators.emplace_back(context_, precision);
    for (const std::size_t steps : kSearchRounds) {
      search_round(finder, steps);
      for (std::size_t kind = 0; kind < separators.size() && steps != kSearchRounds.back(); ++kind)
        proof_round(separators.at(kind), kind, 20 * steps);
    }

    std::vector<Group> groups;
    groups.reserve(cases_.size());
    for (const Case& one : cases_) groups.push_back({&one});
    groups = joined(groups, [&](const Group& group) {
      return std::tuple(group[0]->cause, group[0]->diagnosis(), method_that_removes(*group[0]));
    });
    // Rules that conflict with exactly the same shifts have one cause too.
    groups = joined(groups, [&](const Group& group) {
      const Cause cause = group[0]->cause;
      return std::tuple(cause.first ? cause : Cause{cause.winner}, group[0]->diagnosis(),
                        method_that_removes(*group[0]), shifts_of(group));
    });
    std::vector<Explanation> explanations;
    explanations.reserve(groups.size());
    for (const Group& group : groups) explanations.push_back(explain_group(group));
    return explanations;
  }

 private:
  Table uncut_table(Method method) const {
    TableOptions options = options_;
    options.method = method;
    options.budget.monitor = &Monitor::none();
    return build_uncut_table(grammar_, options);
  }

  Conflict in_uncut_table(Conflict conflict) const {
    conflict.state = uncut_states_[conflict.state];
    return conflict;
  }

  /// Each terminal that the group could shift, with the left sides of the rules that would.
  std::set<std::pair<Terminal, Nonterminal>> shifts_of(const Group& group) const {
    std::set<std::pair<Terminal, Nonterminal>> shifts;
    for (const Case* one : group) {
      const auto [state, terminal, actions] = in_uncut_table(one->conflict);
      if (!actions[0].is_shift()) continue;
      const Automaton& automaton = uncut_.automaton();
      for (const Item item : automaton.kernel(automaton.shift_target(state, terminal))) {
        shifts.emplace(terminal, grammar_.lhs(grammar_.rule(item)));
      }
    }
    return shifts;
  }

  /// The first round tries every conflict. Later ones take the causes in turn, so that a cause with
  /// many conflicts does not use up the steps of the others.
  void search_round(AmbiguityFinder& finder, std::size_t steps_each) {
    std::map<Cause, std::size_t> earlier;
    std::vector<std::pair<std::size_t, Case*>> queue;
    for (Case& one : cases_) {
      if (one.diagnosis() == Diagnosis::undecided && !one.exhausted) {
        queue.emplace_back(earlier[one.cause]++, &one);
      }
    }
    std::ranges::sort(queue);
    std::size_t steps_in_vain = 0;
    for (const auto& [turn, one] : queue) {
      if (steps_in_vain > kStepsInRound) break;
      AmbiguityOutcome outcome = finder.search(in_uncut_table(one->conflict), steps_each);
      one->ambiguity = std::move(outcome.found);
      one->exhausted = outcome.exhausted;
      if (!one->ambiguity) steps_in_vain += outcome.steps;
    }
  }

  void proof_round(Separator& separator, std::size_t kind, std::size_t steps_each) {
    std::size_t steps_in_vain = 0;
    for (Case& one : cases_) {
      if (one.diagnosis() != Diagnosis::undecided || one.is_inseparable.at(kind) ||
          steps_in_vain > kProofStepsInRound)
        continue;
      const SeparationOutcome outcome =
          separator.separate(in_uncut_table(one.conflict), steps_each);
      one.lookahead = outcome.found;
      one.is_inseparable.at(kind) = outcome.exhausted;
      if (!outcome.found) steps_in_vain += outcome.steps;
    }
  }

  /// The weakest method under which no state of this core has the conflict.
  std::optional<Method> method_that_removes(const Case& one) {
    if (one.diagnosis() != Diagnosis::merge) return std::nullopt;
    const auto& [state, terminal, actions] = one.conflict;
    for (const Method method : {Method::slr, Method::lalr, Method::ielr}) {
      if (method <= options_.method) continue;
      if (!stronger_.contains(method)) stronger_.emplace(method, uncut_table(method));
      const Table& other = stronger_.at(method);
      const auto has_conflict = [&](State copy) {
        if (other.automaton().core(copy) != table_.automaton().core(state)) return false;
        const Contest* contest = other.contests().find(copy, terminal);
        return contest != nullptr && contest->candidates.contains(actions[0]) &&
               contest->candidates.contains(actions[1]);
      };
      if (std::ranges::none_of(other.states(), has_conflict)) return method;
    }
    return Method::canonical;
  }

  /// Explains the group by one of its conflicts: a short one whose example takes the parser there.
  Explanation explain_group(const Group& group) {
    constexpr std::size_t kCasesTried = 4;
    Group ranked = group;
    std::ranges::stable_sort(ranked, {}, [](const Case* one) {
      return std::pair(one->conflict.terminal == kErrorToken,
                       one->path.size() + (one->ambiguity ? one->ambiguity->steps.size() : 0));
    });
    ranked.resize(std::min(ranked.size(), kCasesTried));
    std::optional<Explanation> best;
    for (const Case* one : ranked) {
      Explanation tried = explain_case(*one);
      const bool is_met = tried.example && tried.example->meets_conflict;
      if (is_met || !best) {
        for (const Case* other : group) {
          if (other != one) tried.conflicts.push_back(other->conflict);
        }
        best = std::move(tried);
      }
      if (is_met) break;
    }
    const auto need = [](const Case* one) {
      return one->lookahead ? one->lookahead->tokens.value_or(SIZE_MAX) : 0;
    };
    best->lookahead = std::ranges::max(group, {}, need)->lookahead.value_or(Lookahead());
    return std::move(*best);
  }

  Explanation explain_case(const Case& one) {
    const Conflict conflict = in_uncut_table(one.conflict);
    Readings readings = one.ambiguity ? readings_of(context_, conflict, *one.ambiguity)
                                      : readings_of(context_, conflict, one.path);
    const bool second_wins =
        table_.action(one.conflict.state, conflict.terminal) == conflict.actions[1];
    return {
        one.diagnosis(),
        {one.conflict},
        std::move(readings.shown),
        make_example(table_, context_.yields, one.conflict, readings.whole[second_wins ? 0 : 1]),
        method_that_removes(one)};
  }

  const Table& table_;
  const Grammar& grammar_;
  const TableOptions& options_;
  Table uncut_;  // The table with its unreachable states, through which lookaheads can come.
  SearchContext context_;
  IdVector<State, State> uncut_states_;
  std::vector<Case> cases_;
  std::map<Method, Table> stronger_;
};

}  // namespace

bool is_operator_conflict(const Table& table, const Conflict& conflict) {
  const Grammar& grammar = table.grammar();
  const Automaton& automaton = table.automaton();
  const std::span<const Symbol> rhs = grammar.rhs(conflict.actions[1].rule);
  if (!conflict.actions[0].is_shift() || rhs.size() < 2) return false;
  const State target = automaton.shift_target(conflict.state, conflict.terminal);
  const auto follows_operand = [&](Item item) {
    const Symbol lhs = grammar.symbol(grammar.lhs(grammar.rule(item)));
    return grammar.dot(item) == 2 ||
           (grammar.dot(item) == 1 &&
            std::ranges::any_of(automaton.kernel(conflict.state), [&](Item user) {
              return grammar.dot(user) == 1 && grammar.next(user) == lhs &&
                     grammar.next(user + 1) == rhs.back();
            }));
  };
  return target && grammar.is_nonterminal(rhs.back()) &&
         std::ranges::any_of(automaton.kernel(target), follows_operand);
}

std::vector<Explanation> explain_conflicts(const Table& table, const TableOptions& options) {
  if (table.conflicts().none()) return {};
  options.budget.monitor->begin_phase("explaining");
  Explainer explainer(table, options);
  for (const State state : table.states()) {
    for (const ContestId id : table.contests().of_state[state]) {
      const Contest& contest = table.contests().all[id];
      std::span<const Action> actions = contest.survivors.actions();
      if (actions.back().is_error()) actions = actions.first(actions.size() - 1);
      const std::size_t firsts = actions.size() > kMostActionsPaired ? 1 : actions.size();
      for (std::size_t first = 0; first < firsts; ++first) {
        for (const Action second : actions.subspan(first + 1)) {
          explainer.add({state, contest.terminal, {actions[first], second}});
        }
      }
    }
  }
  std::vector<Explanation> explanations = explainer.explain();
  for (std::size_t at = 0; at < explanations.size(); ++at) explanations[at].number = at + 1;
  options.budget.monitor->begin_phase("looking for lost sentences");
  find_lost_sentences(table, explanations);
  return explanations;
}

std::vector<Explanation> explain_decisions(const Table& table, const TableOptions& options,
                                           const std::function<bool(Terminal, Rule)>& wanted) {
  options.budget.monitor->begin_phase("explaining");
  Explainer explainer(table, options);
  for (const State state : table.states()) {
    for (const ContestId id : table.contests().of_state[state]) {
      const Contest& contest = table.contests().all[id];
      for (const Decision& decision : contest.decisions) {
        if (!wanted(contest.terminal, decision.rule)) continue;
        explainer.add({state, contest.terminal, {Action::shift(), Action::reduce(decision.rule)}},
                      decision.winner.kind);
      }
    }
  }
  return explainer.explain();
}

}  // namespace anoa
