// How a grammar file is laid out. docs/format.md has an example of each choice.
#pragma once

#include <optional>
#include <string>

#include "format/pieces.hpp"

namespace anoa {

struct Style {
  /// `joined` has a rule's name, its colon and its first alternative on one line. The line breaks
  /// after a `trailing` colon, and before a `leading` one.
  enum class Colon : std::uint8_t { joined, trailing, leading };
  /// Of actions on the line of their symbols. With tabs, the width of which is unknown, they are
  /// `kept`.
  enum class Actions : std::uint8_t { aligned, close, kept };

  Colon colon;
  Actions actions;
  bool is_semicolon_alone;
  bool has_blank_before_colon;
  /// With no `bar_indent`, bars stand under a joined colon.
  std::optional<std::string> bar_indent;
  std::string after_bar;
  /// Where these are none, they follow from the bars.
  std::optional<std::string> first_indent;  // After a trailing colon.
  std::optional<std::string> action_indent;
  std::optional<std::string> semicolon_indent;
  std::string declaration_indent;  // Of its later lines.
};

/// What the user has fixed.
struct StyleChoices {
  std::optional<Style::Colon> colon;
  std::optional<Style::Actions> actions;
  std::optional<bool> is_semicolon_alone;
  std::optional<std::string> indent;
};

/// For all that is not chosen, the way that most of the file has.
Style style_of(std::span<const Piece> pieces, const StyleChoices& choices);

}  // namespace anoa
