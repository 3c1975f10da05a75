#include "front/user_code.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace anoa {
namespace {

Span inside_braces(const Token& code) { return {code.span.begin + 1, code.span.end - 1}; }

/// `text` with each comment blanked out.
std::string without_comments(std::string_view text) {
  std::string plain(text);
  for (std::size_t at = plain.find('/'); at != std::string::npos; at = plain.find('/', at + 1)) {
    const char second = plain[at + 1];
    if (second != '*' && second != '/') continue;
    const std::string_view closer = second == '*' ? "*/" : "\n";
    const std::size_t end = std::min(plain.find(closer, at + 2), plain.size() - closer.size());
    plain.replace(at, end + closer.size() - at, end + closer.size() - at, ' ');
  }
  return plain;
}

/// The name in `int *name`, `char name[SIZE]` or `int (*name) (void)`.
std::string_view declared_name(std::string_view declaration, std::string_view plain) {
  std::size_t end = plain.size();
  if (const std::size_t pointer = plain.find("(*");
      pointer != std::string_view::npos && std::ranges::count(plain.substr(0, pointer), '<') ==
                                               std::ranges::count(plain.substr(0, pointer), '>')) {
    end = std::min(plain.find(')', pointer), end);
  }
  while (end > 0 && !is_word_character(plain[end - 1])) {
    const std::size_t bracket = plain[end - 1] == ']' ? plain.rfind('[', end - 1) : end - 1;
    end = std::min(bracket, end - 1);
  }
  std::size_t begin = end;
  while (begin > 0 && is_word_character(plain[begin - 1])) --begin;
  return declaration.substr(begin, end - begin);
}

/// The name in `name *Type`.
std::string_view leading_name(std::string_view declaration, std::string_view plain) {
  const std::string_view words = trim(plain);
  const std::size_t length = std::ranges::find_if_not(words, is_word_character) - words.begin();
  return length == words.size() ? "" : declaration.substr(words.data() - plain.data(), length);
}

void add_parameters(const Declaration& declaration, const ActionRules& rules, UserCode& code,
                    Diagnostics& diagnostics) {
  for (const Token& operand : declaration.operands) {
    const std::string plain = without_comments(operand.inside());
    Parameter parameter{
        std::string(trim(plain)),
        (rules.names_parameters_first ? leading_name : declared_name)(operand.inside(), plain)};
    const bool may_lack_type = rules.typing == ActionRules::Typing::optional;
    if (may_lack_type && parameter.name.empty()) parameter.name = trim(operand.inside());
    if (!is_c_identifier(parameter.name)) {
      diagnostics.error(operand.span, "this parameter has no name");
    }
    if (declaration.directive != Directive::lex_param) code.parse_parameters.push_back(parameter);
    if (declaration.directive != Directive::parse_param) code.lex_parameters.push_back(parameter);
  }
}

}  // namespace

void add_prologue(const Prologue& prologue, UserCode& code) {
  const Span span = prologue.code.span;
  (code.union_members.empty() ? code.early_prologues : code.late_prologues)
      .push_back({span.begin + 2, span.end - 2});
}

void add_user_code(const Declaration& declaration, const ActionRules& rules, UserCode& code,
                   Settings& settings, Diagnostics& diagnostics) {
  const Token name = declaration.operands[0];
  if (declaration.directive == Directive::union_) {
    code.union_members.push_back(inside_braces(declaration.operands[1]));
    if (!name) return;
    settings.variables.define(
        {"api.value.union.name", std::string(name.text), ValueForm::keyword, name.span},
        diagnostics);
  } else if (declaration.directive == Directive::code) {
    const std::vector<std::string_view> qualifiers = split(rules.code_qualifiers, ' ');
    if (name && std::ranges::find(qualifiers, name.text) == qualifiers.end()) {
      diagnostics.error(name.span, sformat("unknown %code qualifier '{}'", name.text))
          .did_you_mean(closest_match(name.text, qualifiers));
    }
    code.blocks.push_back({name.text, inside_braces(declaration.operands[1])});
  } else {
    add_parameters(declaration, rules, code, diagnostics);
  }
}

}  // namespace anoa
