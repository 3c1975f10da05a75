// A file being generated.
#pragma once

#include <charconv>
#include <concepts>
#include <functional>
#include <span>
#include <string>

#include "base/output_file.hpp"
#include "source/path_map.hpp"
#include "source/source_set.hpp"

namespace anoa {

/// Whether a file tells its compiler where the user's lines came from, by `#line`.
enum class LineMarks : std::uint8_t { none, c };

class Output {
 public:
  Output(std::string path, const SourceSet& sources, PathMap shown = {},
         LineMarks marks = LineMarks::none);

  Output& operator<<(std::string_view text) {
    text_.append(text);
    return *this;
  }
  Output& operator<<(char c) {
    text_.push_back(c);
    return *this;
  }
  Output& operator<<(std::integral auto number) {
    std::array<char, 24> digits;
    text_.append(
        digits.data(),
        std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr - digits.data());
    return *this;
  }

  /// Lines of numbers, each number followed by a comma.
  void numbers(std::span<const std::uint32_t> values, std::string_view indent);

  /// The user's code on lines of its own, marked as coming from the grammar.
  void user_code(Span span);
  /// A line of ours that holds something of the user's, marked as coming from `origin`.
  void line_from(Span origin, std::string_view text);
  /// Marks the lines from here on as coming from `origin`, if it is in the text, until
  /// `leave_grammar`.
  void mark_next_line(Span origin);
  /// The same, and goes to the column of `span`, which is in the text.
  void enter_grammar(Span span);
  void leave_grammar();
  /// The user's code at the end of the file.
  void last_user_code(Span span);

  const SourceSet& sources() const { return sources_; }
  const std::string& path() const { return path_; }
  /// The number of the line being written.
  std::size_t line();
  void reserve(std::size_t bytes) { text_.reserve(bytes); }
  OutputFile finish() && { return {std::move(path_), std::move(text_)}; }

 private:
  void end_line();
  void mark(std::size_t line, std::string_view spelled_path);
  std::string spell(std::string_view path) const;

  std::string path_;
  const SourceSet& sources_;
  PathMap shown_;
  LineMarks marks_;
  std::string spelled_path_;
  std::string_view last_grammar_;
  std::string spelled_grammar_;
  std::string text_;
  std::size_t counted_bytes_ = 0;
  std::size_t counted_lines_ = 1;
};

}  // namespace anoa
