// The heart of a C or C++ parser: a case for each rule, and a goto for each nonterminal. In a large
// grammar only the busiest nonterminals have code of their own, and the others share some.
//
// What is written here uses the macros YY_BEGIN, YY_END, YY_CHAIN, YY_ENTER, YY_BELOW and YY_JUMP,
// the variable yywhere and the labels yyreduce and yylook, which each skeleton defines.
#pragma once

#include <set>

#include "emit/job.hpp"

namespace anoa {

/// What differs between the skeletons. Only `spell` is needed.
struct RuleStyle {
  /// Spells a reference in the action of a rule.
  std::function<void(Output&, const Reference&, Rule)> spell;
  /// Whether `$$ = $1` takes code of its own in a rule that has no action.
  std::function<bool(Rule)> needs_case;
  /// These write what comes before and after the action.
  std::function<void(Output&, Rule)> prepare;
  std::function<void(Output&, Rule)> conclude;
};

class RuleWriter {
 public:
  RuleWriter(const Job& job, RuleStyle style);

  /// Rules that have no action and are no chain rules are left to the switch's default.
  void write_cases(Output& out) const;
  void write_gotos(Output& out) const;

 private:
  bool has_action(Rule rule) const {
    return job_.spec.rules[rule].action ||
           (style_.needs_case && !job_.grammar().accepts(rule) && style_.needs_case(rule));
  }
  bool is_chain(Rule rule) const { return !has_action(rule) && job_.grammar().length(rule) == 1; }
  bool has_case(Rule rule) const { return has_action(rule) || is_chain(rule); }
  /// The rule that the goto on `nonterminal` jumps to when it can, if any.
  Rule jump_target(Nonterminal nonterminal) const;
  /// Which shared code makes the goto: that for a "column", or for one "row" or one "slot".
  std::string_view way_of(Nonterminal nonterminal) const;
  void choose_own_gotos();
  void write_labels(Output& out, Rule rule) const;
  void write_destination(Output& out, Nonterminal nonterminal) const;
  void write_chains(Output& out, Nonterminal lhs) const;
  static void write_dispatch(Output& out, bool to_slots, bool to_rows);
  void write_action(Output& out, Rule rule) const;
  void write_goto(Output& out, Nonterminal nonterminal) const;

  const Job& job_;
  RuleStyle style_;
  Jagged<Rule, StateCode> slots_;
  IdVector<Nonterminal, bool> has_own_goto_;
  std::set<std::string_view> shared_gotos_;
  std::set<std::pair<std::size_t, std::string_view>> shared_endings_;  // By length and way.
  IdVector<Rule, bool> jumped_to_;
};

/// The user's action, or for a predicate the test of it.
void write_action_code(Output& out, const RuleInfo& rule, const Output::Speller& speller);

}  // namespace anoa
