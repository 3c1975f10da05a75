// The user's code, of which the reader knows only the comments, the literals and the braces. Each
// language says what those are in its `CodeSyntax`.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "source/diagnostics.hpp"

namespace anoa {

/// A place in the user's code, with the steps that a language needs to pass comments and literals.
/// Positions count from the start of `text`.
struct CodeCursor {
  std::string_view text;
  std::size_t at;
  std::uint32_t base;  // The offset that a `Span` gives to the start of `text`.
  /// Gets the offset of each `$` and `@` that may be a reference.
  std::vector<std::uint32_t>& sigils;
  Diagnostics& diagnostics;
  bool splices_lines = false;  // A backslash at the end of a line joins the next one to it.

  void note_sigil(std::size_t position) {
    sigils.push_back(static_cast<std::uint32_t>(base + position));
  }
  bool accept(char c);
  void skip_line();
  /// These three take the start of the comment or literal, for the error if it has no end.
  void skip_block_comment(std::size_t start);
  void skip_past(std::string_view closer, std::size_t start, std::string_view what);
  /// With backslash escapes. Only a quote of several characters lets the literal span lines.
  void skip_quoted(std::string_view quote, std::size_t start);
  /// The letters, digits and `extra` characters that end at the character just read.
  std::string_view word_before(char extra) const;

 private:
  std::size_t past_splices(std::size_t position) const;
  Span span(std::size_t begin, std::size_t end) const {
    return Span::between(base + begin, base + end);
  }
};

enum class CodePiece : std::uint8_t { other, comment, open_brace, close_brace };

struct CodeSyntax {
  /// Moves past what starts with `first`, which has just been read and is one of `openers`.
  using Reader = CodePiece (*)(CodeCursor& cursor, char first);

  constexpr CodeSyntax(std::string_view openers, Reader reader, bool splices = false)
      : read(reader), splices_lines(splices) {
    for (const unsigned char c : openers) is_opener.at(c) = stops_at.at(c) = true;
    for (const unsigned char c : std::string_view("{}%$@")) stops_at.at(c) = true;
  }

  Reader read;
  bool splices_lines;
  std::array<bool, 256> is_opener{};
  std::array<bool, 256> stops_at{};  // The openers, and what matters in any language.
};

enum class CodeEnd : std::uint8_t { matching_brace, percent_brace };

/// The cursor is just past the code's opening delimiter. Moves it just past the closing one, or
/// returns false if there is none.
bool scan_code(CodeCursor& cursor, const CodeSyntax& syntax, CodeEnd end);

/// The words, literals and line ends of `code`, and each other character by itself. Comments and
/// blanks are left out.
std::vector<std::string_view> code_tokens(std::string_view code, const CodeSyntax& syntax);

/// `text` starts with `<`. The length up to and including the matching `>`, if any.
std::optional<std::size_t> tag_length(std::string_view text);

}  // namespace anoa
