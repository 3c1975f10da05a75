#include "syntax/goyacc_spelling.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "syntax/code.hpp"
#include "syntax/literal.hpp"

namespace anoa::goyacc {
namespace {

/// The offset just past the Go comment or literal that starts at `at`, or else `at + 1`.
std::size_t step_over(std::string_view text, std::size_t at) {
  const auto past = [&](std::string_view closer, std::size_t from) {
    return std::min(text.find(closer, from), text.size() - closer.size()) + closer.size();
  };
  const char c = text[at];
  if (text.substr(at).starts_with("//")) return past("\n", at);
  if (text.substr(at).starts_with("/*")) return past("*/", at + 2);
  if (c == '`') return past("`", at + 1);
  if (c != '"' && c != '\'') return at + 1;
  for (++at; at < text.size() && text[at] != c && text[at] != '\n';) at += text[at] == '\\' ? 2 : 1;
  return at + 1;
}

}  // namespace

std::string_view name_at(std::string_view text) {
  const auto is_in_name = [](char c) {
    return is_word_character(c) || c == '.' || is_extra_letter(c);
  };
  return {text.begin(), std::ranges::find_if_not(text, is_in_name)};
}

const DirectiveSyntax* find_directive(std::string_view name) {
  if (name == "struct") name = "union";
  if (name == "=") name = "prec";
  return anoa::find_directive(name);
}

std::optional<std::size_t> tag_length(std::string_view text) {
  const std::size_t end = text.find_first_of(">\n");
  if (end == std::string_view::npos || text[end] != '>') return std::nullopt;
  return end + 1;
}

std::optional<std::int32_t> decode_character(std::string_view quoted) {
  if (const std::optional<std::int32_t> rune = decode_rune(quoted)) return rune;
  const std::optional<std::string> bytes = decode_go_string(quoted);
  if (!bytes || bytes->empty()) return std::nullopt;
  const auto [code_point, length] = first_character(*bytes);
  if (code_point <= 0 || length != bytes->size()) return std::nullopt;
  return code_point;
}

std::optional<std::size_t> prologue_end_in_comment(std::string_view text, std::size_t start) {
  const std::size_t closer = text.find("%}", start);
  if (closer == std::string_view::npos) return std::nullopt;
  std::size_t last = start;
  for (std::size_t at = start; at <= closer; at = step_over(text, at)) last = at;
  const std::string_view rest = text.substr(closer + 2);
  if (!text.substr(last).starts_with("//") || !trim(rest.substr(0, rest.find('\n'))).empty()) {
    return std::nullopt;
  }
  // If Go code follows, the comment only speaks of "%}".
  std::size_t next = closer + 2;
  while (next < text.size() && (is_space(text[next]) || text[next] == '/')) {
    next = step_over(text, next);
  }
  const std::string_view after = text.substr(std::min(next, text.size()));
  if (!after.starts_with('%') || after.starts_with("%}")) return std::nullopt;
  return closer + 2;
}

std::optional<std::size_t> scan_bare_action(std::string_view text, std::size_t start,
                                            std::vector<std::uint32_t>& sigils,
                                            Diagnostics& diagnostics) {
  for (std::size_t at = start; at < text.size(); at = step_over(text, at)) {
    if (text[at] == '$' || text[at] == '@') sigils.push_back(static_cast<std::uint32_t>(at));
    if (text[at] == ';') return at + 1;
    if (text[at] == '{') {
      return scan_code(text, at + 1, CodeEnd::matching_brace, Dialect::goyacc, sigils, diagnostics);
    }
  }
  return std::nullopt;
}

}  // namespace anoa::goyacc
