#include "emit/python/python_syntax.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace anoa {
namespace {

/// The f-string runs from `start` to the cursor.
void note_sigils_in_fields(CodeCursor& cursor, std::size_t start) {
  const std::string_view text = cursor.text;
  std::size_t depth = 0;
  for (std::size_t at = start; at < cursor.at; ++at) {
    const char c = text[at];
    if (depth == 0 && text.substr(at, 2) == "{{") {
      ++at;
    } else if (c == '{') {
      ++depth;
    } else if (depth > 0 && c == '}') {
      --depth;
    } else if (depth > 0 && (c == '\'' || c == '"')) {
      at = std::min(text.find(c, at + 1), cursor.at);
    } else if (depth > 0 && (c == '$' || c == '@')) {
      cursor.note_sigil(at);
    }
  }
}

}  // namespace

CodePiece read_python(CodeCursor& cursor, char first) {
  if (first == '#') {
    cursor.skip_line();
    return CodePiece::comment;
  }
  const std::size_t start = cursor.at - 1;
  const bool is_triple = cursor.text.substr(start, 3) == std::string(3, first);
  const std::string_view quote = cursor.text.substr(start, is_triple ? 3 : 1);
  const std::string prefix = to_lower(cursor.word_before('_'));
  cursor.at = start + quote.size();
  cursor.skip_quoted(quote, start);
  if (prefix == "f" || prefix == "fr" || prefix == "rf") note_sigils_in_fields(cursor, start);
  return CodePiece::other;
}

}  // namespace anoa
