#include "emit/go/go_scanner.hpp"

#include "emit/built_in_scanner.hpp"
#include "emit/go/go_actions.hpp"
#include "emit/go/go_matcher.hpp"
#include "emit/go/go_token_codes.hpp"
#include "emit/matcher/dfa_tables.hpp"
#include "emit/user_code.hpp"

namespace anoa {
namespace {

void bind_matcher(const Lexicon& lexicon, const GoNames& names, const TableStyle& style,
                  Bindings& bindings) {
  const GoMatcher matcher(lexicon.dfa, entries_of(lexicon), kTokenCodeBudget);
  std::vector<std::string> starts;
  bool is_ever_slow = matcher.states().find("goto yyslow") != std::string::npos;
  for (const Entry entry : lexicon.dfa.starts.ids()) {
    is_ever_slow = is_ever_slow || matcher.start(entry) == "goto yyslow";
    starts.push_back(names.spell(matcher.start(entry)));
  }
  bind_dfa_tables(lexicon.dfa, ByteClasses(lexicon.dfa), style, bindings);
  bind_array("sets", matcher.bitmaps(), style, bindings);
  bindings.flag("backs_up", matcher.backs_up());
  bindings.flag("is_ever_slow", is_ever_slow);
  bindings.writer("states", [text = names.spell(matcher.states())](Output& out) { out << text; });
  bindings.text("first_entry", starts[0]);
  bindings.loop("other_entries", starts.size() - 1, [starts](std::size_t round, Bindings& to) {
    to.number("entry", round + 1);
    to.text("entry.start", starts[round + 1]);
  });
}

}  // namespace

void bind_go_scanner(const Job& job, const GoNames& names, const GoValues& values,
                     const TableStyle& style, Bindings& bindings) {
  bind_scanner_options(job, bindings);
  if (!job.spec.lexicon) return;
  const Lexicon& lexicon = *job.spec.lexicon;
  bind_matcher(lexicon, names, style, bindings);
  bindings.number("undefined_code", job.spec.info(kUndefinedToken).code);
  bindings.flag("skips", std::ranges::count(lexicon.rules, Terminal(), &TokenRule::token) > 0);
  bindings.loop("token_rules", lexicon.rules.size(), [&](std::size_t round, Bindings& to) {
    const TokenRule& rule = lexicon.rules[Goal(round)];
    bind_token_rule(job, Goal(round), to);
    to.number("token.kind", rule.token ? go_kind(rule.token) : 0);
    if (!rule.action) return;
    to.writer("token.action", [&](Output& out) {
      out << go_token_statements(job, names, values, job.spec.code.token_actions.at(*rule.action),
                                 rule.token ? Grammar::symbol(rule.token) : Symbol(), 2);
    });
  });
}

}  // namespace anoa
