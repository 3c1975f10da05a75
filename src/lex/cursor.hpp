// A position in a piece of a `.l` file.
#pragma once

#include "base/text.hpp"
#include "source/source_file.hpp"

namespace anoa {

constexpr bool is_blank(char c) { return is_space(c) && c != '\n'; }

struct LexCursor {
  LexCursor(const SourceFile& source, Span piece) : text(source.text(piece)), base(piece.begin) {}

  std::string_view text;
  std::uint32_t base;  // The offset that a `Span` gives to the start of `text`.
  std::size_t at = 0;

  std::string_view rest() const { return text.substr(at); }
  bool at_end() const { return at == text.size(); }
  /// The end of the text reads as a newline.
  char peek(std::size_t ahead = 0) const {
    return at + ahead < text.size() ? text[at + ahead] : '\n';
  }
  bool at_line_end() const { return peek() == '\n'; }
  bool sees(std::string_view start) const { return rest().starts_with(start); }
  bool accept(std::string_view start) {
    const bool found = sees(start);
    if (found) at += start.size();
    return found;
  }

  std::string_view take_while(auto&& belongs) {
    const std::size_t start = at;
    while (!at_end() && belongs(text[at])) ++at;
    return text.substr(start, at - start);
  }
  /// The name of a definition or a start condition, which may hold dashes. Empty if there is none.
  std::string_view take_name() {
    if (!is_letter(peek()) && peek() != '_') return rest().substr(0, 0);
    return take_while([](char c) { return is_word_character(c) || c == '-'; });
  }
  std::string_view take_rest_of_line() {
    return take_while([](char c) { return c != '\n'; });
  }
  void skip_blanks() { take_while(is_blank); }
  void next_line() {
    take_rest_of_line();
    accept("\n");
  }

  Span since(std::size_t start) const { return Span::between(base + start, base + at); }
  /// The next byte, or nothing at the end of a line.
  Span here() const { return Span::between(base + at, base + at + (at_line_end() ? 0 : 1)); }
  /// `part` is a view of `text`.
  Span span_of(std::string_view part) const {
    const std::size_t begin = base + static_cast<std::size_t>(part.data() - text.data());
    return Span::between(begin, begin + part.size());
  }
};

/// Thrown by the readers for a fault that ends the present rule or directive.
struct LexFault : std::exception {
  LexFault(Span where, std::string text, std::string_view undefined = {})
      : span(where), message(std::move(text)), undefined_name(undefined) {}

  Span span;
  std::string message;
  std::string_view undefined_name;  // Of a definition, if that is the fault.
};

}  // namespace anoa
