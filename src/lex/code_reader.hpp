// Finds where a piece of the user's code ends in a `.l` file.
#pragma once

#include "lex/cursor.hpp"
#include "syntax/code.hpp"

namespace anoa {

/// Comments and literals end nothing. Each function throws `LexFault` if the code has no end.
class LexCodeReader {
 public:
  LexCodeReader(LexCursor& cursor, const CodeSyntax& syntax) : cursor_(cursor), syntax_(syntax) {}

  /// Up to the end of the line.
  Span line();
  /// Up to the end of the first line on which all braces are closed.
  Span action();
  /// The cursor is at `%{`. Returns what stands before `%}`, and moves past that.
  Span percent_block();
  /// The cursor is at `{`. Returns what stands before the matching `}`, and moves past that.
  Span braced_block();
  /// Blanks and comments, up to the end of the line on which the last comment ends.
  void skip_comments();

 private:
  /// Passes a comment, a literal or one character.
  CodePiece step();

  LexCursor& cursor_;
  const CodeSyntax& syntax_;
  Diagnostics faults_;
  std::vector<std::uint32_t> sigils_;
  std::size_t unquoted_until_ = 0;
};

}  // namespace anoa
