#include "lex/code_words.hpp"

namespace anoa {

CodeNeeds needs_of_code(const LexFile& file, const SourceFile& source, const CodeSyntax& syntax) {
  constexpr std::array<std::string_view, 4> kHooks{"YY_USER_ACTION", "YY_BREAK", "YY_RULE_SETUP",
                                                   "YY_DO_BEFORE_ACTION"};
  CodeNeeds needs;
  const auto read = [&](Span code) {
    CodeNeeds::Action action{.is_empty = true};
    for (const std::string_view word : code_tokens(source.text(code), syntax)) {
      action.is_empty = action.is_empty && word.find_first_of("{};\n") == 0;
      action.names_reject = action.names_reject || word == "REJECT";
      needs.uses_more = needs.uses_more || word == "yymore";
      needs.hooks_matches = needs.hooks_matches || std::ranges::count(kHooks, word) > 0;
    }
    return action;
  };
  // Outside the rules REJECT is as likely to be a token, so flex does not look for it there.
  const auto read_among_rules = [&](Span code) {
    const CodeNeeds::Action action = read(code);
    needs.rejects = needs.rejects || action.names_reject;
    return action;
  };
  std::ranges::for_each(file.definition_code, read);
  if (file.last_section) read(*file.last_section);
  std::ranges::for_each(file.entry_code, read_among_rules);
  for (std::size_t i = 0; i < file.rules.size(); ++i) {
    const LexRule& rule = file.rules[i];
    std::ranges::for_each(rule.code_before, read_among_rules);
    if (rule.action) needs.actions.resize(i + 1, read_among_rules(*rule.action));
  }
  // The default rule's action is written for it, and other rules may share it.
  needs.actions.back().is_empty = false;
  for (std::size_t i = file.rules.size() - 1; i > 0 && !file.rules[i - 1].action; --i) {
    needs.actions[i - 1].is_empty = false;
  }
  needs.rejects = file.settings.rejects.value_or(needs.rejects);
  needs.uses_more = file.settings.uses_more.value_or(needs.uses_more);
  return needs;
}

}  // namespace anoa
