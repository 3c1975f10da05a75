// Go code as tokens, each with its place in the layout.
#pragma once

#include <cstdint>
#include <exception>
#include <string_view>
#include <vector>

namespace anoa::golayout {

/// The code is no Go, or is nested too deeply to lay out.
struct NotUnderstood : std::exception {};

/// What stands before a token.
struct Gap {
  std::uint8_t least_breaks = 0;
  std::uint8_t most_breaks = 0;
  std::uint8_t cells = 0;  // Each ends a column that is aligned with the lines around.
  bool space = false;
  bool ends_alignment = false;
  bool starts_statement = false;
};

struct Token {
  enum class Kind : std::uint8_t { word, literal, sign, end };

  Kind kind;
  std::string_view text;  // ";" also where a line's end implies it.
  std::uint32_t line;     // From 0.
  std::uint32_t last_line;

  Gap gap = {};
  int indent = 0;
  int comment_indent = 0;          // Of comments on the lines before it.
  std::uint8_t comment_cells = 1;  // Before a comment that follows it and ends the line.
  bool is_dropped = false;
  std::string_view sort_key = {};  // Of the import that it starts.
};

struct Comment {
  std::string_view text;
  std::string_view margin;  // The white space that its line starts with.
  std::uint32_t line;
  std::uint32_t last_line;
  std::size_t next_token;
};

struct Text {
  std::vector<Token> tokens;  // The last is `end`.
  std::vector<Comment> comments;
};

/// By the Go specification's "Lexical elements". Throws `NotUnderstood`.
Text scan(std::string_view code);

}  // namespace anoa::golayout
