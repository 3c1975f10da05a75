#include "lex/hidden_rules.hpp"

#include "base/text.hpp"

namespace anoa {
namespace {

constexpr std::size_t kMostHidersNamed = 3;

struct Record {
  DfaState first_win;
  std::vector<DfaState> losses;  // Each to another rule.
};

IdVector<Goal, Record> records_of(const LexMachine& machine, const ShortestTexts& texts) {
  const Dfa& dfa = machine.dfa;
  IdVector<Goal, Record> records(machine.targets.size());
  BitSet<Outcome> seen(dfa.goals.size());
  for (const DfaState state : texts.reached()) {
    if (!dfa.accepts(state) || seen->contains(dfa.outcome[state])) continue;
    seen->insert(dfa.outcome[state]);
    const Goal winner = dfa.winner(state);
    if (!records[winner].first_win) records[winner].first_win = state;
    for (const Goal loser : dfa.goals[dfa.outcome[state]].subspan(1)) {
      std::vector<DfaState>& losses = records[loser].losses;
      const auto to_winner = [&](DfaState loss) { return dfa.winner(loss) == winner; };
      if (losses.size() < kMostHidersNamed && std::ranges::none_of(losses, to_winner)) {
        losses.push_back(state);
      }
    }
  }
  return records;
}

}  // namespace

void warn_of_hidden_rules(const LexFile& file, const LexMachine& machine,
                          Diagnostics& diagnostics) {
  const ShortestTexts texts(machine.dfa, machine.token_entries);
  IdVector<Goal, Record> records = records_of(machine, texts);
  for (const Goal goal : IdRange<Goal>(machine.default_goal().index())) {
    Record& record = records[goal];
    if (record.first_win) continue;
    Diagnostic& warning = diagnostics.always_warn(
        machine.targets[goal].rule->span,
        record.losses.empty() ? "rule cannot be matched: no text of a byte or more fits it"
                              : "rule cannot be matched: earlier rules take all that it matches");
    std::ranges::sort(record.losses, {}, [&](DfaState loss) { return machine.dfa.winner(loss); });
    for (const DfaState loss : record.losses) {
      warning.note(machine.targets[machine.dfa.winner(loss)].rule->span,
                   sformat("this rule takes {}", quoted_sample(texts.text_of(loss))));
    }
  }
  const DfaState jam = records[machine.default_goal()].first_win;
  if (jam && !file.settings.has_default_rule) {
    const StartConditionInfo& condition = file.conditions[condition_of(texts.entry_of(jam))];
    diagnostics.always_warn(
        condition.span,
        sformat("no rule matches {} in {}, so with nodefault the scanner stops there",
                quoted_sample(texts.text_of(jam)), condition.name));
  }
}

}  // namespace anoa
