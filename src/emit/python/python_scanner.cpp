#include "emit/python/python_scanner.hpp"

#include "base/text.hpp"
#include "emit/built_in_scanner.hpp"
#include "emit/matcher/dfa_tables.hpp"
#include "emit/python/python_actions.hpp"
#include "emit/python/python_code.hpp"
#include "emit/python/python_regex.hpp"
#include "emit/user_code.hpp"

namespace anoa {
namespace {

void write_regexes(const Lexicon& lexicon, Output& out) {
  for (const TokenRegex& regex : token_regexes(lexicon)) {
    out << "    (_yy_re.compile(rb\"" << regex.text << "\").match,\n     [";
    for (const int mark : regex.marks) out << mark << ", ";
    out << "], {}),\n";
  }
}

void bind_token_action(const Job& job, Goal goal, Bindings& bindings) {
  const TokenRule& rule = job.spec.lexicon->rules[goal];
  const Code& code = job.spec.code.token_actions.at(*rule.action);
  bindings.writer("token.action",
                  [text = token_function_body(job, code)](Output& out) { out << text; });
  bindings.text("token.function",
                pointed_at(job, sformat("_yy_token_{}", goal.index() + 1),
                           rule.token ? job.grammar().name(rule.token) : "%skip", code));
}

}  // namespace

void bind_python_scanner(const Job& job, const TableStyle& style, Bindings& bindings) {
  bind_scanner_options(job, bindings);
  if (!job.spec.lexicon) return;
  const Lexicon& lexicon = *job.spec.lexicon;
  bind_dfa_tables(lexicon.dfa, ByteClasses(lexicon.dfa), style, bindings);
  bindings.number("undefined_code", job.spec.info(kUndefinedToken).code);
  bindings.writer("regexes", [&lexicon](Output& out) { write_regexes(lexicon, out); });
  bindings.loop("token_rules", lexicon.rules.size(), [&job](std::size_t round, Bindings& to) {
    bind_token_rule(job, Goal(round), to);
    if (job.spec.lexicon->rules[Goal(round)].action) bind_token_action(job, Goal(round), to);
  });
}

}  // namespace anoa
