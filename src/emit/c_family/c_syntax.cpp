#include "emit/c_family/c_syntax.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace anoa {
namespace {

/// R"delimiter(...)delimiter"
bool skip_raw_string(CodeCursor& cursor) {
  constexpr std::array<std::string_view, 5> kPrefixes{"R", "LR", "uR", "UR", "u8R"};
  constexpr std::size_t kLongestDelimiter = 16;
  if (std::ranges::find(kPrefixes, cursor.word_before('_')) == kPrefixes.end()) return false;
  const std::string_view head = cursor.text.substr(cursor.at, kLongestDelimiter + 1);
  const std::size_t length = head.find_first_of("() \\\t\n");
  if (length == std::string_view::npos || head[length] != '(') return false;
  cursor.skip_past(sformat("){}\"", head.substr(0, length)), cursor.at - 1, "raw string");
  return true;
}

/// 1'000'000
bool skip_separated_number(CodeCursor& cursor) {
  const std::string_view text = cursor.text;
  const std::string_view before = cursor.word_before('.');
  const std::size_t first = before.starts_with('.') ? 1 : 0;
  const auto word_at = [&](std::size_t at) {
    return at < text.size() && is_word_character(text[at]);
  };
  std::size_t& at = cursor.at;
  if (before.size() <= first || !is_digit(before[first]) || !word_at(at)) return false;
  while (word_at(at) || (word_at(at + 1) && (text[at] == '\'' || text[at] == '.'))) ++at;
  return true;
}

}  // namespace

CodePiece read_c(CodeCursor& cursor, char first) {
  const std::size_t start = cursor.at - 1;
  switch (first) {
    case '<':  // "<%" is a brace, but not in "<<%".
      return !cursor.accept('<') && cursor.accept('%') ? CodePiece::open_brace : CodePiece::other;
    case '%': return cursor.accept('>') ? CodePiece::close_brace : CodePiece::other;
    case '"':
      if (!skip_raw_string(cursor)) cursor.skip_quoted("\"", start);
      return CodePiece::other;
    case '\'':
      if (!skip_separated_number(cursor)) cursor.skip_quoted("'", start);
      return CodePiece::other;
    default:
      if (cursor.accept('*')) {
        cursor.skip_block_comment(start);
      } else if (cursor.accept('/')) {
        cursor.skip_line();
      }
      return cursor.at > start + 1 ? CodePiece::comment : CodePiece::other;
  }
}

}  // namespace anoa
