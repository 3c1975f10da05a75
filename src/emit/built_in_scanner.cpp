#include "emit/built_in_scanner.hpp"

namespace anoa {

void bind_scanner_options(const Job& job, Bindings& bindings) {
  const Lexicon* lexicon = job.spec.lexicon.get();
  const bool scans = lexicon != nullptr;
  bindings.flag("scanner", scans);
  bindings.flag("main", job.settings().adds_main);
  bindings.flag("scanner.utf8", scans && lexicon->is_utf8);
  bindings.flag("scanner.modes", scans && lexicon->has_modes());
  bindings.flag("scanner.line_starts", scans && lexicon->has_line_starts);
  bindings.flag("scanner.external", scans && !lexicon->externals.empty());
  bindings.flag("scanner.asks", scans && lexicon->asks_parser());
}

void bind_token_rule(const Job& job, Goal goal, Bindings& bindings) {
  const TokenRule& rule = job.spec.lexicon->rules[goal];
  const auto number_if = [&](std::string_view name, bool is_there, std::int64_t number) {
    bindings.text(name, is_there ? std::to_string(number) : "");
  };
  const bool is_token = static_cast<bool>(rule.token);
  bindings.number("token.rule", goal.index() + 1);
  number_if("token.terminal", is_token, rule.token.index());
  number_if("token.code", is_token, is_token ? job.spec.info(rule.token).code : 0);
  number_if("token.fallback", static_cast<bool>(rule.fallback), rule.fallback.index() + 1);
  number_if("token.push", static_cast<bool>(rule.push), rule.push.index());
  bindings.flag("token.pops", rule.pops);
  bindings.flag("token.ends_line", rule.ends_line);
  bindings.flag("token.is_fallback",
                std::ranges::count(job.spec.lexicon->rules, goal, &TokenRule::fallback) > 0);
  bindings.flag("token.action", false);
}

std::vector<Entry> entries_of(const Lexicon& lexicon) {
  const IdRange<Entry> all = lexicon.dfa.starts.ids();
  return {all.begin(), all.end()};
}

}  // namespace anoa
