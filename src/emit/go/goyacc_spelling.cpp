#include "emit/go/goyacc_spelling.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "emit/go/go_syntax.hpp"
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

std::optional<std::size_t> tag_length(std::string_view text) {
  const std::size_t end = text.find_first_of(">\n");
  if (end == std::string_view::npos || text[end] != '>') return std::nullopt;
  return end + 1;
}

std::optional<std::int32_t> decode_character(std::string_view quoted) {
  if (const std::optional<std::int32_t> rune = decode_code_point(quoted)) return rune;
  const std::optional<std::string> bytes = decode_go_string(quoted);
  if (!bytes || bytes->empty()) return std::nullopt;
  const auto [code_point, length] = first_character(*bytes);
  if (code_point <= 0 || length != bytes->size()) return std::nullopt;
  return code_point;
}

bool ends_prologue_in_comment(CodeCursor& cursor) {
  const std::string_view text = cursor.text;
  const std::size_t start = cursor.at;
  const std::size_t closer = text.find("%}", start);
  if (closer == std::string_view::npos) return false;
  std::size_t last = start;
  for (std::size_t at = start; at <= closer; at = step_over(text, at)) last = at;
  const std::string_view rest = text.substr(closer + 2);
  if (!text.substr(last).starts_with("//") || !trim(rest.substr(0, rest.find('\n'))).empty()) {
    return false;
  }
  // If Go code follows, the comment only speaks of "%}".
  std::size_t next = closer + 2;
  while (next < text.size() && (is_space(text[next]) || text[next] == '/')) {
    next = step_over(text, next);
  }
  const std::string_view after = text.substr(std::min(next, text.size()));
  if (!after.starts_with('%') || after.starts_with("%}")) return false;
  cursor.at = closer + 2;
  return true;
}

bool scan_bare_action(CodeCursor& cursor) {
  const std::string_view text = cursor.text;
  for (std::size_t at = cursor.at; at < text.size(); at = step_over(text, at)) {
    if (text[at] == '$' || text[at] == '@') cursor.note_sigil(at);
    if (text[at] != ';' && text[at] != '{') continue;
    cursor.at = at + 1;
    return text[at] == ';' || scan_code(cursor, kGoCode, CodeEnd::matching_brace);
  }
  return false;
}

}  // namespace anoa::goyacc
