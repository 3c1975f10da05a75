#include "lex/machine.hpp"

#include "base/text.hpp"
#include "lex/hidden_rules.hpp"
#include "pattern/minimize.hpp"
#include "pattern/subsets.hpp"

namespace anoa {
namespace {

class MachineBuilder {
 public:
  explicit MachineBuilder(const LexFile& file) : file_(file) {
    for (const LexRule& rule : file.rules) {
      if (rule.pattern) add_rule(rule, *rule.pattern);
    }
    for (const Entry entry : IdRange<Entry>(entry_count_)) machine_.token_entries.push_back(entry);
    for (LexMachine::Target& target : machine_.targets) {
      if (target.rule->pattern) target.cut = cut_of(*target.rule, *target.rule->pattern);
    }
  }

  std::optional<LexMachine> build(bool rejects, Diagnostics& diagnostics) && {
    try {
      machine_.dfa =
          determinize(file_.patterns, nfa_, {entry_count_, members_}, file_.settings.limits.dfa);
    } catch (const DfaTooLarge& excess) {
      diagnostics.error(owners_[excess.culprit],
                        sformat("this rule makes the automaton too large: it was not finished at "
                                "{} states. A count after a loop does that, as in [ab]*a[ab]{{30}}",
                                excess.built));
      return std::nullopt;
    }
    if (file_.settings.warns && !rejects) warn_of_hidden_rules(file_, machine_, diagnostics);
    BitSet<Goal> can_decline(nfa_.goals().size());
    for (const Goal goal : machine_.targets.ids()) {
      if (rejects) can_decline->insert(goal);
    }
    machine_.dfa = minimize(machine_.dfa, *can_decline);
    return std::move(machine_);
  }

 private:
  Goal add_goal(const LexRule& owner, Pattern pattern, Direction direction) {
    owners_.push_back(owner.span);
    return nfa_.add(file_.patterns, pattern, direction);
  }

  void add_rule(const LexRule& rule, const RulePattern& pattern) {
    const Goal goal = add_goal(rule, pattern.whole, Direction::forwards);
    machine_.targets.push_back({&rule});
    for (const StartCondition condition : rule.conditions) {
      members_.emplace_back(entry_of(condition, true), goal);
      if (!pattern.at_line_start) members_.emplace_back(entry_of(condition, false), goal);
    }
  }

  Entry add_entry(const LexRule& owner, Pattern pattern, Direction direction) {
    return members_.emplace_back(Entry(entry_count_++), add_goal(owner, pattern, direction)).first;
  }

  ContextCut cut_of(const LexRule& rule, const RulePattern& pattern) {
    using Kind = ContextCut::Kind;
    if (!pattern.context) return {};
    if (const auto length = file_.patterns[pattern.context].length.fixed()) {
      return {Kind::fixed_context, *length};
    }
    if (const auto length = file_.patterns[pattern.head].length.fixed()) {
      return {Kind::fixed_head, *length};
    }
    return {.kind = Kind::search,
            .head = add_entry(rule, pattern.head, Direction::forwards),
            .context = add_entry(rule, pattern.context, Direction::backwards)};
  }

  const LexFile& file_;
  std::size_t entry_count_ = 2 * file_.conditions.size();
  LexMachine machine_;
  Nfa nfa_;
  IdVector<Goal, Span> owners_;
  std::vector<std::pair<Entry, Goal>> members_;
};

}  // namespace

std::optional<LexMachine> build_lex_machine(const LexFile& file, bool rejects,
                                            Diagnostics& diagnostics) {
  return MachineBuilder(file).build(rejects, diagnostics);
}

}  // namespace anoa
