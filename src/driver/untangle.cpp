#include "driver/untangle.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "front/write_out.hpp"

namespace anoa {
namespace {

/// A use of shorthand as the user wrote it, which outlasts the numbers of rules.
struct Site {
  Span alternative;
  Span use;

  auto operator<=>(const Site&) const = default;
};

Site site_of(const Spec& spec, SymbolUse use) {
  return {spec.rules[use.rule].origin.span, spec.rules[use.rule].uses[use.position]};
}

using Blame = std::map<SymbolUse, std::set<Terminal>>;

/// The tokens on which reducing by a rule of some shorthand is in conflict, in each state.
using Reductions = std::map<std::pair<State, Rule>, std::set<Terminal>>;

/// Follows each use of such shorthand to the states where it is reduced.
void blame_uses(const Table& table, const Reductions& reductions, Blame& uses) {
  const Grammar& grammar = table.grammar();
  const Automaton& automaton = table.automaton();
  std::set<Symbol> reduced;
  for (const auto& entry : reductions)
    reduced.insert(grammar.symbol(grammar.lhs(entry.first.second)));
  for (const State state : table.states()) {
    for (const Item item : all_items(grammar, automaton, state)) {
      if (!reduced.contains(grammar.next(item))) continue;
      for (const Rule rule : grammar.rules_of(grammar.nonterminal(grammar.next(item)))) {
        State end = state;
        for (const Symbol symbol : grammar.rhs(rule))
          end = end ? automaton.target(grammar, end, symbol) : end;
        const auto found = reductions.find({end, rule});
        if (found == reductions.end()) continue;
        uses[{grammar.rule(item), grammar.dot(item)}].insert(found->second.begin(),
                                                             found->second.end());
      }
    }
  }
}

/// The uses of shorthand that take part in conflicts, and the tokens of those conflicts.
Blame blame(const Spec& spec, const Table& table) {
  const Grammar& grammar = spec.grammar;
  Blame uses;
  Reductions reductions;
  for (const State state : table.states()) {
    for (const ContestId id : table.contests().of_state[state]) {
      const Contest& contest = table.contests().all[id];
      if (!contest.unresolved()) continue;
      for (const auto [kind, rule] : contest.survivors.actions()) {
        if (!rule) continue;
        const Symbol lhs = grammar.symbol(grammar.lhs(rule));
        if (spec.symbols[lhs].inlining == Inlining::on_conflict) {
          reductions[{state, rule}].insert(contest.terminal);
        } else if (contest.shift_reduce() && grammar.precedence(contest.terminal).level != 0) {
          if (const auto lender = pending_lender(spec, rule))
            uses[{rule, *lender}].insert(contest.terminal);
        }
      }
    }
  }
  if (!reductions.empty()) blame_uses(table, reductions, uses);
  return uses;
}

/// Splitting states takes long where conflicts abound, and there it hardly changes whom to blame.
Table trial_table(const Grammar& grammar, const TableOptions& options) {
  constexpr std::size_t kFewConflicts = 100;
  if (options.method <= Method::lalr) return build_table(grammar, options);
  TableOptions by_lalr = options;
  by_lalr.method = Method::lalr;
  Table table = build_table(grammar, by_lalr);
  return table.conflicts().total() > kFewConflicts ? std::move(table)
                                                   : build_table(grammar, options);
}

/// The grammar with all written out that conflicts involve, but for some sites.
class Attempt {
 public:
  Attempt(Spec spec, const TableOptions& options, std::set<Site> spared)
      : spec_(std::move(spec)), spared_(std::move(spared)) {
    std::size_t fewest = SIZE_MAX;
    for (std::optional<Spec> best;;) {
      const Table table = trial_table(spec_.grammar, options);
      conflicts_ = table.conflicts().total();
      if (conflicts_ < fewest) {
        fewest = conflicts_;
        best = spec_;
      } else if (conflicts_ > fewest + kMostAddedConflicts) {
        note_conflicts(table);
        spec_ = std::move(best.value());
        conflicts_ = fewest;
        return;
      }
      const std::vector<SymbolUse> uses = choose(blame(spec_, table));
      if (uses.empty()) {
        note_conflicts(table);
        return;
      }
      for (const SymbolUse use : write_out(spec_, uses)) spared_.insert(site_of(spec_, use));
    }
  }

  Spec& spec() { return spec_; }
  std::size_t conflicts() const { return conflicts_; }

  /// The sites whose alternatives still have conflicts on all the tokens that they had before.
  std::set<Site> futile_sites() const {
    std::set<Site> sites;
    for (const auto& [site, tokens] : written_) {
      const Span alternative = site.alternative;
      if (std::ranges::all_of(tokens,
                              [&](Terminal token) { return left_.contains({alternative, token}); }))
        sites.insert(site);
    }
    return sites;
  }

 private:
  /// The first use of each rule.
  std::vector<SymbolUse> choose(const Blame& blamed) {
    std::map<Span, std::size_t> forms;
    for (const RuleInfo& rule : spec_.rules) ++forms[rule.origin.span];
    std::vector<SymbolUse> uses;
    for (const auto& [use, tokens] : blamed) {
      const Site site = site_of(spec_, use);
      const bool has_turn = uses.empty() || uses.back().rule != use.rule;
      if (!has_turn || spared_.contains(site) || forms[site.alternative] >= kMostFormsOfRule)
        continue;
      const Symbol symbol = spec_.grammar.rhs(use.rule)[use.position];
      forms[site.alternative] +=
          spec_.grammar.rules_of(spec_.grammar.nonterminal(symbol)).size() - 1;
      written_[site].insert(tokens.begin(), tokens.end());
      uses.push_back(use);
    }
    return uses;
  }

  void note_conflicts(const Table& table) {
    for (const State state : table.states()) {
      for (const ContestId id : table.contests().of_state[state]) {
        const Contest& contest = table.contests().all[id];
        if (!contest.unresolved()) continue;
        const auto note = [&](Rule rule) {
          left_.emplace(spec_.rules[rule].origin.span, contest.terminal);
        };
        for (const Action action : contest.survivors.actions()) {
          if (action.is_reduce()) note(action.rule);
        }
        for (const Item item : table.automaton().kernel(state)) note(spec_.grammar.rule(item));
      }
    }
  }

  Spec spec_;
  std::set<Site> spared_;
  std::map<Site, std::set<Terminal>> written_;
  std::set<std::pair<Span, Terminal>> left_;
  std::size_t conflicts_ = 0;
};

}  // namespace

void untangle_shorthand(Spec& spec, const TableOptions& options) {
  Attempt full(spec, options, {});
  // Where a conflict stays, its explanation should speak of the shorthand that the user wrote.
  if (std::set<Site> futile = full.futile_sites(); !futile.empty()) {
    Attempt sparing(spec, options, std::move(futile));
    if (sparing.conflicts() <= full.conflicts()) {
      spec = std::move(sparing.spec());
      return;
    }
  }
  spec = std::move(full.spec());
}

}  // namespace anoa
