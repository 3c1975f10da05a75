// Reads the patterns of a grammar file. Their syntax is flex's, over code points.
#pragma once

#include <map>

#include "pattern/code_points.hpp"
#include "source/diagnostics.hpp"

namespace anoa {

/// How deep parentheses and named patterns can be within one another.
inline constexpr std::size_t kDeepestTokenPattern = 200;
/// How many states a pattern may need when its counts are written out.
inline constexpr std::uint32_t kLargestTokenPattern = 2'000'000;

/// What stands between two slashes, and where it starts.
struct PatternText {
  std::string_view text;
  std::uint32_t offset = 0;
};

struct AnchoredPattern {
  Pattern pattern;  // Without the anchors.
  bool starts_line = false;
  bool ends_line = false;
};

class PatternReader {
 public:
  using Definitions = std::map<std::string_view, PatternText>;

  PatternReader(Patterns& patterns, const Definitions& definitions, bool is_utf8,
                Diagnostics& diagnostics)
      : patterns_(patterns),
        definitions_(definitions),
        is_utf8_(is_utf8),
        diagnostics_(diagnostics) {}

  /// None if it has an error, which is reported.
  std::optional<AnchoredPattern> read(PatternText text);
  /// Reports the errors of a named pattern, even if nothing uses it.
  void check(std::string_view name);
  Pattern literal(std::string_view bytes, bool is_caseless);

 private:
  class Parser;
  struct Flags {
    bool is_caseless = false;
    bool dot_takes_newline = false;
    bool ignores_blanks = false;

    auto operator<=>(const Flags&) const = default;
  };
  /// `pattern` is none while the name is being read, and after an error.
  struct Named {
    Pattern pattern;
    bool is_open = true;
  };

  Pattern any_of(const CodePoints& set) {
    return is_utf8_ ? utf8_pattern(patterns_, set) : byte_pattern(patterns_, set);
  }
  CodePoints caseless(const CodePoints& set) const;

  Patterns& patterns_;
  const Definitions& definitions_;
  bool is_utf8_;
  Diagnostics& diagnostics_;
  std::map<std::pair<std::string_view, Flags>, Named> named_;
};

}  // namespace anoa
