#include "emit/rust/rust_syntax.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace anoa {
namespace {

/// Block comments nest.
void skip_nested_comment(CodeCursor& cursor, std::size_t start) {
  for (int depth = 1; depth > 0;) {
    if (cursor.at >= cursor.text.size()) return cursor.skip_past("*/", start, "comment");
    const char c = cursor.text[cursor.at++];
    if (c == '/' && cursor.accept('*')) ++depth;
    if (c == '*' && cursor.accept('/')) --depth;
  }
}

/// A string may span lines. A raw one, `r#"..."#`, has no escapes.
void skip_rust_string(CodeCursor& cursor, std::size_t start) {
  const std::string_view before = cursor.text.substr(0, start);
  const std::string_view prefix = before.substr(0, before.find_last_not_of('#') + 1);
  if (prefix.ends_with('r'))
    return cursor.skip_past('"' + std::string(before.substr(prefix.size())), start, "string");
  while (cursor.at < cursor.text.size() && cursor.text[cursor.at] != '"')
    cursor.at = std::min(cursor.text.size(), cursor.at + (cursor.text[cursor.at] == '\\' ? 2 : 1));
  cursor.skip_past("\"", start, "string");
}

}  // namespace

CodePiece read_rust(CodeCursor& cursor, char first) {
  const std::size_t start = cursor.at - 1;
  const std::string_view rest = cursor.text.substr(cursor.at);
  if (first == '"') {
    skip_rust_string(cursor, start);
  } else if (first == '\'') {
    const bool is_character =
        !rest.empty() &&
        (rest[0] == '\\' || rest.substr(first_character(rest).length).starts_with('\''));
    if (is_character) cursor.skip_quoted("'", start);
  } else if (cursor.accept('*')) {
    skip_nested_comment(cursor, start);
    return CodePiece::comment;
  } else if (cursor.accept('/')) {
    cursor.skip_line();
    return CodePiece::comment;
  }
  return CodePiece::other;
}

std::string rust_name(std::string name) {
  constexpr std::string_view kKeywords =
      " _ Self abstract as async await become box break const continue crate do dyn else enum "
      "extern false "
      "final fn for gen if impl in let loop macro match mod move mut override priv pub ref return "
      "self "
      "static struct super trait true try type typeof unsafe unsized use virtual where while "
      "yield ";
  return kKeywords.find(' ' + name + ' ') == std::string_view::npos ? std::move(name) : name + '_';
}

}  // namespace anoa
