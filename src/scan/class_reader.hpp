// Reads the parts of a pattern that stand for one character: itself, an escape, or a class.
#pragma once

#include <exception>
#include <functional>

#include "scan/pattern_reader.hpp"

namespace anoa {

/// Thrown once an error in a pattern is reported.
struct BadPattern : std::exception {};

class ClassReader {
 public:
  using Widen = std::function<CodePoints(const CodePoints&)>;

  /// One character, or any of a set.
  struct Piece {
    CodePoints set;
    std::optional<char32_t> code;
    /// In a scanner of bytes, a character past ASCII is the bytes of its UTF-8.
    bool is_several_bytes = false;
  };

  ClassReader(PatternText text, bool is_utf8, Diagnostics& diagnostics)
      : text_(text), is_utf8_(is_utf8), diagnostics_(diagnostics) {}

  std::size_t position() const { return at_; }
  std::string_view rest() const { return text_.text.substr(at_); }
  bool at(std::string_view word) const { return rest().starts_with(word); }
  bool accept(std::string_view word);
  std::string_view take_while(bool (*wanted)(char));
  void skip(std::size_t count) { at_ += count; }
  /// The error is at the text from `begin` up to here.
  [[noreturn]] void fail(std::size_t begin, std::string message,
                         std::string_view closest = {}) const;

  /// A character or an escape.
  Piece read_piece();
  /// `[a-z]{-}[aeiou]`. `widen` adds the other letter case, before a class is negated.
  CodePoints read_classes(const Widen& widen);

 private:
  Piece character(char32_t code, bool is_code_point) const;
  Piece read_escape(std::size_t begin);
  char32_t read_number(std::size_t begin, int base, std::size_t most_digits);
  char32_t read_code_point(std::size_t begin);
  CodePoints read_property(std::size_t begin);
  std::optional<CodePoints> read_posix_class();
  CodePoints read_class(const Widen& widen);
  Piece read_member();

  PatternText text_;
  bool is_utf8_;
  Diagnostics& diagnostics_;
  std::size_t at_ = 0;
};

}  // namespace anoa
