// The protocol counts lines, which end in LF, CRLF or CR, and UTF-16 units within them.
#pragma once

#include "source/source_file.hpp"

namespace anoa {

struct TextPosition {
  std::size_t line = 0;
  std::size_t character = 0;
};

/// A position past the end of its line, or of the text, means that end.
std::size_t offset_in(std::string_view text, TextPosition position);

/// A text as anoa reads it, with no byte order mark and with LF alone, and the editor's positions
/// in it.
class Lines {
 public:
  explicit Lines(std::string_view original);

  const std::string& text() const { return text_; }
  TextPosition position_of(std::size_t offset) const;
  std::uint32_t offset_of(TextPosition position) const;
  /// `text` with the line ends that the original has.
  std::string with_line_ends(std::string_view text) const;

 private:
  /// A character of several bytes.
  struct Wide {
    std::size_t end;
    std::size_t surplus;  // Bytes less units, from the start of the text to `end`.
  };

  std::size_t units_before(std::size_t offset) const;

  std::string text_;
  std::size_t mark_units_;
  bool has_crlf_;
  std::vector<std::size_t> starts_{0};
  std::vector<Wide> wide_;
};

}  // namespace anoa
