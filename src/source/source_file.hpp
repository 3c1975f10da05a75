// The text of a grammar file, and positions in it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace anoa {

/// A range of bytes in one file of a `SourceSet`. The default one is the grammar as a whole.
struct Span {
  static constexpr std::uint32_t kWholeFile = UINT32_MAX;
  static constexpr std::uint32_t kCommandLine = UINT32_MAX - 1;

  std::uint32_t begin = kWholeFile;
  std::uint32_t end = kWholeFile;

  static Span between(std::size_t begin, std::size_t end) {
    return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
  }
  static constexpr Span command_line() { return {kCommandLine, kCommandLine}; }

  bool in_text() const { return begin < kCommandLine; }
  std::size_t size() const { return end - begin; }
  Span through(Span last) const { return {begin, last.end}; }
  auto operator<=>(const Span&) const = default;
};

/// A line as the user knows it, which `#line` directives in the grammar can change.
struct Line {
  std::string_view file;
  std::size_t number = 0;
};

class SourceFile {
 public:
  /// Drops a UTF-8 byte order mark, and the CR of each CRLF. In a file without any LF, a CR is
  /// one. All other bytes stay. The text's first byte has the offset `start`.
  SourceFile(std::string name, std::string bytes, std::uint32_t start = 0);

  const std::string& name() const { return name_; }
  std::string_view text() const { return text_; }
  std::string_view text(Span span) const { return text().substr(span.begin - start_, span.size()); }
  Span whole() const { return span_of(text_); }
  /// `part` is a view of the text.
  Span span_of(std::string_view part) const {
    const std::size_t begin = start_ + static_cast<std::size_t>(part.data() - text_.data());
    return Span::between(begin, begin + part.size());
  }

  Line line_at(std::uint32_t offset) const;
  /// From 1, in terminal columns, with a tab stop every 8.
  std::size_t column_at(std::uint32_t offset) const;
  /// The line that holds `offset`, without its newline.
  Span line_around(std::uint32_t offset) const;
  /// Where `offset` stands in the bytes that the file was made from.
  std::size_t original_offset(std::uint32_t offset) const;
  /// Those bytes for `span`, with the line ends that they had.
  std::string original_text(Span span) const;
  bool has_byte_order_mark() const { return mark_size_ > 0; }

  /// The line that starts at `offset` is line `number` of `file`.
  void renumber_from(std::uint32_t offset, std::string file, std::size_t number);

 private:
  struct Renumbering {
    std::size_t line_index;
    std::string file;
    std::size_t number;
  };

  /// The start of a character in a long line, from which columns can be counted.
  struct Milestone {
    std::uint32_t offset;
    std::size_t width;  // Of the line before it.
  };

  void place_milestones(Span line);
  std::size_t line_index(std::uint32_t offset) const;

  std::string name_;
  std::string text_;
  std::uint32_t start_;
  std::vector<std::uint32_t> line_starts_;
  std::vector<Milestone> milestones_;
  std::size_t mark_size_ = 0;
  bool ends_lines_with_returns_ = false;
  std::vector<std::uint32_t> dropped_returns_;  // Offsets of the newlines that followed them.
  std::vector<Renumbering> renumberings_;
};

/// `line` with each tab replaced by spaces up to the next stop.
std::string expand_tabs(std::string_view line);

}  // namespace anoa
