#include "lex/code_reader.hpp"

namespace anoa {

CodePiece LexCodeReader::step() {
  if (cursor_.accept("\\\n")) return CodePiece::other;
  const std::size_t start = cursor_.at;
  const char first = cursor_.text[cursor_.at++];
  if (first == '{') return CodePiece::open_brace;
  if (first == '}') return CodePiece::close_brace;
  const bool is_quote = first == '\'' || first == '"';
  if (!syntax_.is_opener.at(static_cast<unsigned char>(first)) ||
      (is_quote && start < unquoted_until_)) {
    return CodePiece::other;
  }
  CodeCursor code{cursor_.text, cursor_.at, cursor_.base, sigils_, faults_, syntax_.splices_lines};
  const CodePiece piece = syntax_.read(code, first);
  if (faults_.all().empty()) {
    cursor_.at = code.at;
    return piece;
  }
  const Diagnostic fault = faults_.all().front();
  faults_.forget_messages();
  if (!is_quote) {
    cursor_.at = code.at;
    throw LexFault(fault.span, fault.message);
  }
  // A lone quote, as in `#error don't`, is for the compiler to judge.
  unquoted_until_ = code.at;
  return CodePiece::other;
}

Span LexCodeReader::line() {
  const std::size_t start = cursor_.at;
  while (!cursor_.at_line_end()) step();
  return cursor_.since(start);
}

Span LexCodeReader::action() {
  const std::size_t start = cursor_.at;
  Span outermost;
  for (std::ptrdiff_t depth = 0; depth > 0 || !cursor_.at_line_end();) {
    if (cursor_.at_end()) throw LexFault(outermost, "this brace is never closed");
    if (depth == 0) outermost = cursor_.here();
    const CodePiece piece = step();
    if (piece == CodePiece::open_brace) ++depth;
    if (piece == CodePiece::close_brace) --depth;
  }
  return cursor_.since(start);
}

Span LexCodeReader::percent_block() {
  const Span opener = cursor_.span_of(cursor_.rest().substr(0, 2));
  const std::size_t start = cursor_.at += 2;
  while (!cursor_.sees("%}")) {
    if (cursor_.at_end()) throw LexFault(opener, "this %{ is never closed by %}");
    step();
  }
  const Span code = cursor_.since(start);
  cursor_.at += 2;
  return code;
}

Span LexCodeReader::braced_block() {
  const Span opener = cursor_.here();
  const std::size_t start = ++cursor_.at;
  Span code;
  for (std::size_t depth = 1; depth > 0;) {
    if (cursor_.at_end()) throw LexFault(opener, "this brace is never closed");
    code = cursor_.since(start);
    const CodePiece piece = step();
    if (piece == CodePiece::open_brace) ++depth;
    if (piece == CodePiece::close_brace) --depth;
  }
  return code;
}

void LexCodeReader::skip_comments() {
  for (cursor_.skip_blanks(); cursor_.sees("/*") || cursor_.sees("//"); cursor_.skip_blanks()) {
    step();
  }
}

}  // namespace anoa
