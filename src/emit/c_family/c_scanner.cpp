#include "emit/c_family/c_scanner.hpp"

#include <memory>

#include "base/text.hpp"
#include "emit/built_in_scanner.hpp"
#include "emit/c_family/c_words.hpp"
#include "emit/matcher/c_matcher.hpp"

namespace anoa {
namespace {

/// The rules that the direct code ends in, the likeliest first, and then the others.
std::vector<CMatcher::Exit> all_exits(const CMatcher& matcher, const Lexicon& lexicon) {
  std::vector<CMatcher::Exit> exits = matcher.exits();
  IdVector<Goal, bool> is_listed(lexicon.rules.size());
  for (const CMatcher::Exit& exit : exits) is_listed[exit.goal] = true;
  for (const Goal goal : lexicon.rules.ids()) {
    if (!is_listed[goal]) exits.push_back({goal});
  }
  return exits;
}

/// The direct code stops at a NUL, where a match of these rules may go on.
IdVector<Goal, bool> rules_before_nul(const Lexicon& lexicon) {
  IdVector<Goal, bool> goes_on(lexicon.rules.size());
  for (const DfaState state : lexicon.dfa.states()) {
    if (lexicon.dfa.accepts(state) && lexicon.dfa.next(state, 0) != kDeadState)
      goes_on[lexicon.dfa.winner(state)] = true;
  }
  return goes_on;
}

}  // namespace

void bind_c_scanner(const Job& job, const CNames& names, ResultNames result, Bindings& bindings) {
  bind_scanner_options(job, bindings);
  if (!job.spec.lexicon) return;
  const Lexicon& lexicon = *job.spec.lexicon;
  const std::vector<Entry> entries = entries_of(lexicon);
  const auto matcher = std::make_shared<const CMatcher>(lexicon.dfa, entries, kTokenCodeBudget,
                                                        CMatcher::End::limit);
  matcher->bind(bindings);
  bind_c_words(job, bindings);
  bindings.flag("counts_lines", false);
  bindings.text("first_entry", matcher->start(Entry(0)));
  bindings.loop("other_entries", entries.size() - 1, [matcher](std::size_t round, Bindings& to) {
    to.number("entry", round + 1);
    to.text("entry.start", matcher->start(Entry(round + 1)));
  });
  bindings.loop("token_rules", lexicon.rules.size(),
                [&job, &names, result = std::move(result), exits = all_exits(*matcher, lexicon),
                 before_nul = rules_before_nul(lexicon)](std::size_t round, Bindings& to) {
                  const CMatcher::Exit& exit = exits[round];
                  const TokenRule& rule = job.spec.lexicon->rules[exit.goal];
                  const Symbol symbol = rule.token ? Grammar::symbol(rule.token) : Symbol();
                  bind_token_rule(job, exit.goal, to);
                  to.text("token.name",
                          symbol ? comment_text(job.grammar().name(symbol)) : "skipped");
                  to.text("token.type", symbol ? job.spec.symbols[symbol].type : "");
                  to.flag("token.has_end", exit.tests_end);
                  to.flag("token.tests_nul", exit.tests_end && before_nul[exit.goal]);
                  if (!rule.action) return;
                  to.writer("token.action", [&job, &names, &result, &rule, symbol](Output& out) {
                    write_code(out, job.spec.code.token_actions.at(*rule.action),
                               result_speller(names, result, symbol));
                  });
                });
}

}  // namespace anoa
