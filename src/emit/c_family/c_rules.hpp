// The heart of a C or C++ parser: a case for each rule, and a goto for each nonterminal. In a large
// grammar only the busiest nonterminals have code of their own, and the others share some.
//
// What is written here uses the macros YYLR_BEGIN, YYLR_END, YYLR_CHAIN, YYLR_ENTER, YYLR_BELOW and
// YYLR_JUMP, and the labels yyreduce and yylook, which each skeleton defines.
#pragma once

#include <map>
#include <set>

#include "emit/job.hpp"
#include "emit/user_code.hpp"

namespace anoa {

/// What differs between the skeletons. The first three are needed.
struct RuleStyle {
  /// Spells a reference in the action of a rule.
  std::function<void(Output&, const Reference&, Rule)> spell;
  /// The declaration of a local's value, which has the name given. Empty if it needs none.
  std::function<std::string(const Local&, std::string_view)> declare;
  struct Locations {
    std::string_view type;
    std::string_view top_cell;  // The pointer that YYLLOC_DEFAULT indexes.
    std::string_view top;       // The location there.
  } locations;
  /// Whether `$$ = $1` takes code of its own in a rule that has no action.
  std::function<bool(Rule)> needs_case;
  /// These write what comes before and after the action.
  std::function<void(Output&, Rule)> prepare;
  std::function<void(Output&, Rule)> conclude;
  /// Whether the busiest gotos use YYLR_GUESS to go straight to the chain rule that mostly follows.
  bool guesses = false;
};

class RuleWriter {
 public:
  RuleWriter(const Job& job, RuleStyle style);

  /// Every slot gets a case. One with no action and no chain rule only leaves the switch.
  void write_cases(Output& out) const;
  void write_gotos(Output& out) const;

 private:
  /// The code that enters the state after a reduction, and the cases that lead to it.
  struct Goto {
    std::vector<Rule> chains;
    std::set<std::size_t> lengths;  // Of the rules with actions. Each has code that pops that many.
    bool is_used() const { return !chains.empty() || !lengths.empty(); }
  };

  bool has_action(Rule rule) const {
    return job_.spec.rules[rule].action ||
           (style_.needs_case && !job_.grammar().accepts(rule) && style_.needs_case(rule));
  }
  bool is_chain(Rule rule) const { return !has_action(rule) && job_.grammar().length(rule) == 1; }
  bool has_case(Rule rule) const { return has_action(rule) || is_chain(rule); }
  /// The rule that the goto on `nonterminal` jumps to when it can, if any.
  Rule jump_target(Nonterminal nonterminal) const;
  /// The slot by which the commonest target of the goto reduces by default, if it is a chain
  /// rule's.
  std::optional<StateCode> chain_after(Nonterminal nonterminal) const;
  void add_case(Rule rule, Goto& way) const;
  void choose_own_gotos();
  void write_labels(Output& out, Rule rule) const;
  void write_chains(Output& out, Nonterminal owner) const;
  void write_action(Output& out, Rule rule) const;
  void write_locals(Output& out, const RuleInfo& rule, const Speller& speller) const;
  void write_goto(Output& out, Nonterminal nonterminal) const;

  const Job& job_;
  RuleStyle style_;
  Jagged<Rule, StateCode> slots_;
  IdVector<Nonterminal, Goto> gotos_;
  IdVector<Nonterminal, Nonterminal> goto_owners_;  // For each, itself or kShared.
  IdVector<Rule, bool> jumped_to_;
  std::map<Nonterminal, StateCode> guesses_;
};

/// The variable that holds a local's value or location.
std::string local_variable(int local, Reference::Kind kind);

/// The user's action, or for a predicate the test of it.
void write_action_code(Output& out, const RuleInfo& rule, const Speller& speller);

}  // namespace anoa
