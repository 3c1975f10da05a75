#include "emit/javascript/javascript_syntax.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace anoa {
namespace {

/// Whether a `/` at `at` follows an operand, and so divides. After `)` it is taken to.
bool divides(std::string_view text, std::size_t at) {
  const std::string_view before =
      text.substr(0, text.substr(0, at).find_last_not_of(" \t\r\n") + 1);
  if (before.empty() || before.ends_with("%{")) return false;
  if (!is_word_character(before.back())) {
    return std::string_view(")]$\"'`").find(before.back()) != std::string_view::npos ||
           before.ends_with("++") || before.ends_with("--");
  }
  std::size_t start = before.size();
  while (start > 0 && (is_word_character(before[start - 1]) || before[start - 1] == '$')) --start;
  constexpr auto kBeforeOperand =
      std::to_array<std::string_view>({"await", "case", "delete", "do", "else", "in", "instanceof",
                                       "of", "return", "throw", "typeof", "void", "yield"});
  return std::ranges::count(kBeforeOperand, before.substr(start)) == 0;
}

/// If the line has no end for it, the `/` was none of a regular expression after all.
void skip_regular_expression(CodeCursor& cursor) {
  bool is_in_class = false;
  for (std::size_t at = cursor.at; at < cursor.text.size() && cursor.text[at] != '\n'; ++at) {
    const char c = cursor.text[at];
    if (c == '\\') ++at;
    if (c == '[' || c == ']') is_in_class = c == '[';
    if (c != '/' || is_in_class) continue;
    cursor.at = at + 1;
    return;
  }
}

CodePiece read_outside_template(CodeCursor& cursor, char first) {
  const std::size_t start = cursor.at - 1;
  if (first == '$') {
    // Within a name, as in `observable$`, it is a letter.
    if (start > 0 && is_word_character(cursor.text[start - 1]) && !cursor.sigils.empty())
      cursor.sigils.pop_back();
  } else if (first != '/') {
    cursor.skip_quoted(cursor.text.substr(start, 1), start);
  } else if (cursor.accept('*')) {
    cursor.skip_block_comment(start);
    return CodePiece::comment;
  } else if (cursor.accept('/')) {
    cursor.skip_line();
    return CodePiece::comment;
  } else if (!divides(cursor.text, start)) {
    skip_regular_expression(cursor);
  }
  return CodePiece::other;
}

/// A reference may stand in a hole, `${...}`, which may hold further templates.
void skip_template(CodeCursor& cursor) {
  const std::size_t start = cursor.at - 1;
  for (std::string open = "`"; !open.empty();) {
    if (cursor.at >= cursor.text.size()) return cursor.skip_past("`", start, "string");
    const char c = cursor.text[cursor.at++];
    if (open.back() == '`') {
      if (c == '\\' && cursor.at < cursor.text.size()) ++cursor.at;
      if (c == '`') open.pop_back();
      if (c == '$' && cursor.accept('{')) open += '{';
    } else if (c == '`' || c == '{') {
      open += c;
    } else if (c == '}') {
      open.pop_back();
    } else {
      if (c == '$' || c == '@') cursor.note_sigil(cursor.at - 1);
      if (kJavaScriptCode.is_opener.at(static_cast<unsigned char>(c)))
        read_outside_template(cursor, c);
    }
  }
}

}  // namespace

CodePiece read_javascript(CodeCursor& cursor, char first) {
  if (first != '`') return read_outside_template(cursor, first);
  skip_template(cursor);
  return CodePiece::other;
}

}  // namespace anoa
