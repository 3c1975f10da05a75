#include "syntax/code.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace anoa {

// GCC allows blanks between the backslash and the newline.
std::size_t CodeCursor::past_splices(std::size_t position) const {
  while (splices_lines && position < text.size() && text[position] == '\\') {
    const std::size_t next = text.find_first_not_of(" \t\f\v", position + 1);
    if (next == std::string_view::npos || text[next] != '\n') break;
    position = next + 1;
  }
  return position;
}

bool CodeCursor::accept(char c) {
  const std::size_t next = past_splices(at);
  if (next >= text.size() || text[next] != c) return false;
  at = next + 1;
  return true;
}

void CodeCursor::skip_line() {
  while ((at = past_splices(at)) < text.size() && text[at] != '\n') ++at;
}

void CodeCursor::skip_block_comment(std::size_t start) {
  while ((at = text.find('*', at)) != std::string_view::npos) {
    ++at;
    if (accept('/')) return;
  }
  at = text.size();
  diagnostics.error(span(start, start + 2), "this comment is never closed");
}

void CodeCursor::skip_past(std::string_view closer, std::size_t start, std::string_view what) {
  const std::size_t found = text.find(closer, at);
  at = found == std::string_view::npos ? text.size() : found + closer.size();
  if (found != std::string_view::npos) return;
  diagnostics.error(span(start, start + 1), sformat("this {} is never closed", what));
}

void CodeCursor::skip_quoted(std::string_view quote, std::size_t start) {
  const bool spans_lines = quote.size() > 1;
  while ((at = past_splices(at)) < text.size() && (spans_lines || text[at] != '\n')) {
    if (text.substr(at).starts_with(quote)) {
      at += quote.size();
      return;
    }
    at = text[at] == '\\' ? std::min(past_splices(at + 1) + 1, text.size()) : at + 1;
  }
  diagnostics.error(span(start, at), sformat("missing closing {}", quote));
}

std::string_view CodeCursor::word_before(char extra) const {
  std::size_t begin = at - 1;
  while (begin > 0 && (is_word_character(text[begin - 1]) || text[begin - 1] == extra)) --begin;
  return text.substr(begin, at - 1 - begin);
}

bool scan_code(CodeCursor& cursor, const CodeSyntax& syntax, CodeEnd end) {
  cursor.splices_lines = syntax.splices_lines;
  const std::string_view text = cursor.text;
  std::ptrdiff_t depth = 0;
  for (;;) {
    std::size_t at = cursor.at;
    while (at < text.size() && !syntax.stops_at[static_cast<unsigned char>(text[at])]) ++at;
    cursor.at = std::min(at + 1, text.size());
    if (at == text.size()) return false;
    const char c = text[at];
    if (c == '{') ++depth;
    if (c == '}' && --depth < 0 && end == CodeEnd::matching_brace) return true;
    if (c == '%' && end == CodeEnd::percent_brace && cursor.accept('}')) return true;
    if (c == '$' || c == '@') cursor.note_sigil(at);
    if (!syntax.is_opener[static_cast<unsigned char>(c)]) continue;
    const CodePiece piece = syntax.read(cursor, c);
    if (piece == CodePiece::open_brace) ++depth;
    if (piece == CodePiece::close_brace) --depth;
  }
}

std::vector<std::string_view> code_tokens(std::string_view code, const CodeSyntax& syntax) {
  std::vector<std::string_view> found;
  std::vector<std::uint32_t> sigils;
  Diagnostics unheard;  // What is wrong with the code was said when the grammar was read.
  CodeCursor cursor{code, 0, 0, sigils, unheard, syntax.splices_lines};
  while (cursor.at < code.size()) {
    const std::size_t start = cursor.at;
    const char c = code[cursor.at++];
    if (is_space(c) && c != '\n') continue;
    while (is_word_character(c) && cursor.at < code.size() && is_word_character(code[cursor.at])) {
      ++cursor.at;
    }
    const bool is_opener = syntax.is_opener[static_cast<unsigned char>(c)];
    if (is_opener && syntax.read(cursor, c) == CodePiece::comment) continue;
    found.push_back(code.substr(start, cursor.at - start));
  }
  return found;
}

std::optional<std::size_t> tag_length(std::string_view text) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '<') ++depth;
    if (text[at] == '>' && text[at - 1] != '-' && --depth == 0) return at + 1;
  }
  return std::nullopt;
}

}  // namespace anoa
