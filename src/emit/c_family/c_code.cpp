#include "emit/c_family/c_code.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "emit/c_family/c_syntax.hpp"

namespace anoa {
namespace {

using Words = std::span<const std::string_view>;
using NameKind = CodeOutline::Name::Kind;

/// Takes from `words` a preprocessor line, without its `#`.
Words take_directive(Words& words) {
  std::size_t end = 1;
  while (end < words.size() && (words[end] != "\n" || words[end - 1] == "\\")) ++end;
  const Words directive = words.subspan(1, end - 1);
  words = words.subspan(end);
  return directive;
}

void note_directive(Words directive, CodeOutline& outline) {
  if (directive.size() < 2) return;
  const std::string_view operand = directive[1];
  if (directive[0] == "define") outline.declared.push_back({operand, NameKind::macro});
  if (directive[0] == "undef") outline.undefined.push_back(operand);
  if (directive[0] != "include") return;
  std::string spelled;
  for (const std::string_view word : directive.subspan(1)) spelled += word;
  if (spelled.size() > 2) outline.includes.push_back(spelled.substr(1, spelled.size() - 2));
}

/// Finds declared names by their neighbours: at file scope, a name that a declarator ends with, and
/// inside an enumeration, a name that starts an item.
class DeclarationFinder {
 public:
  explicit DeclarationFinder(CodeOutline& outline) : outline_(outline) {}

  void read(Words words) {
    for (std::size_t at = 0; at < words.size(); ++at) {
      const auto neighbour = [&](std::size_t index) {
        return index < words.size() ? words[index] : std::string_view();
      };
      if (is_c_identifier(words[at])) {
        read_name(neighbour(at - 2), neighbour(at - 1), words[at], neighbour(at + 1));
      } else {
        read_punctuation(words[at]);
      }
    }
  }

 private:
  static bool is_any(std::string_view word, std::initializer_list<std::string_view> choices) {
    return std::ranges::find(choices, word) != choices.end();
  }

  void read_punctuation(std::string_view word) {
    if (is_any(word, {"{", "(", "["})) ++depth_;
    if (is_any(word, {"}", ")", "]"}) && depth_ > 0) --depth_;
    if (depth_ > 0) return;
    if (word == "=") in_initializer_ = true;
    if (word == "," || word == ";") in_initializer_ = false;
    if (word == ";") in_typedef_ = false;
    if (is_any(word, {";", "}", ")"})) in_enumeration_ = false;
  }

  void read_name(std::string_view earlier, std::string_view before, std::string_view name,
                 std::string_view after) {
    const NameKind kind = in_typedef_ ? NameKind::type : NameKind::other;
    if (depth_ == 1 && in_enumeration_ && is_any(before, {"{", ","})) {
      outline_.declared.push_back({name, NameKind::other});
    } else if (depth_ == 1 && in_typedef_ && earlier == "(" && before == "*") {
      outline_.declared.push_back({name, kind});
    } else if (depth_ > 0 || in_initializer_) {
      return;
    } else if (name == "typedef" || name == "enum") {
      (name == "enum" ? in_enumeration_ : in_typedef_) = true;
    } else if (before == "enum" && is_any(name, {"class", "struct"})) {
      in_enumeration_ = false;  // Its items have a scope of their own.
    } else if (before == "class" || (before == "using" && after == "=")) {
      outline_.declared.push_back({name, NameKind::type});
    } else if (!is_any(before, {"", ";", "}", "struct", "union", "enum", ":"}) || in_typedef_) {
      const bool ends_declarator =
          is_any(after, {";", ",", "=", "["}) || (after == "(" && !in_typedef_);
      if (ends_declarator) outline_.declared.push_back({name, kind});
    }
  }

  CodeOutline& outline_;
  std::size_t depth_ = 0;
  bool in_typedef_ = false;
  bool in_enumeration_ = false;
  bool in_initializer_ = false;
};

void add_yy_names(std::string_view code, std::vector<std::string_view>& names) {
  // Most actions have no such name, and need not be cut into tokens.
  if (code.find("yy") == std::string_view::npos && code.find("YY") == std::string_view::npos)
    return;
  std::string_view before;
  for (const std::string_view word : code_tokens(code, kCCode)) {
    const bool is_use = before != "define" && before != "undef";
    if (is_use && (word.starts_with("yy") || word.starts_with("YY"))) names.push_back(word);
    before = word;
  }
}

}  // namespace

CodeOutline outline_code(const SourceSet& source, std::span<const Span> spans) {
  CodeOutline outline;
  std::vector<std::string_view> plain;
  for (const Span span : spans) {
    const std::vector<std::string_view> tokens = code_tokens(source.text(span), kCCode);
    for (Words words = tokens; !words.empty();) {
      if (words[0] == "#") {
        note_directive(take_directive(words), outline);
        continue;
      }
      if (words[0] != "\n") plain.push_back(words[0]);
      words = words.subspan(1);
    }
  }
  DeclarationFinder(outline).read(plain);
  return outline;
}

std::vector<Span> blocks_of(const UserCode& code, std::string_view qualifier) {
  std::vector<Span> spans;
  for (const CodeBlock& block : code.blocks) {
    if (block.qualifier == qualifier) spans.push_back(block.span);
  }
  return spans;
}

std::vector<Span> code_before_parser(const UserCode& code) {
  std::vector<Span> spans = code.early_prologues;
  spans.insert(spans.end(), code.late_prologues.begin(), code.late_prologues.end());
  for (const CodeBlock& block : code.blocks) spans.push_back(block.span);
  return spans;
}

std::vector<std::string_view> yy_names_used(const Spec& spec) {
  std::vector<std::string_view> names;
  const auto add = [&](Span span) { add_yy_names(spec.sources->text(span), names); };
  for (const Span span : code_before_parser(spec.code)) add(span);
  for (const Code& code : spec.code.initial_actions) add(code.span);
  for (const Code& code : spec.code.handlers) add(code.span);
  for (const RuleInfo& rule : spec.rules) {
    if (rule.action) add(rule.action->span);
  }
  if (spec.code.epilogue) add(*spec.code.epilogue);
  // `%lex-param {int yystate}` hands the parser's own variable to the scanner.
  for (const Parameter& parameter : spec.code.lex_parameters) add_yy_names(parameter.name, names);
  std::ranges::sort(names);
  names.erase(std::ranges::unique(names).begin(), names.end());
  return names;
}

}  // namespace anoa
