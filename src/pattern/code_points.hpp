// Sets of Unicode code points, and the patterns over bytes that match their UTF-8.
#pragma once

#include <vector>

#include "pattern/patterns.hpp"

namespace anoa {

inline constexpr char32_t kLastCodePoint = 0x10FFFF;

inline bool is_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

class CodePoints {
 public:
  /// Both ends belong to it.
  struct Range {
    char32_t first;
    char32_t last;
  };

  CodePoints() = default;
  /// The ranges may overlap, and be in any order.
  explicit CodePoints(std::vector<Range> ranges);
  static CodePoints between(char32_t first, char32_t last) { return CodePoints({{first, last}}); }
  static CodePoints single(char32_t code) { return between(code, code); }

  /// In order, and apart.
  const std::vector<Range>& ranges() const { return ranges_; }
  bool empty() const { return ranges_.empty(); }
  /// The first range that does not end before `code`. Null if there is none.
  const Range* reaching(char32_t code) const;

  CodePoints operator~() const;
  CodePoints operator|(const CodePoints& other) const;
  CodePoints operator&(const CodePoints& other) const { return ~(~*this | ~other); }
  CodePoints operator-(const CodePoints& other) const { return *this & ~other; }

 private:
  std::vector<Range> ranges_;
};

/// Matches the UTF-8 of any one of `set`. UTF-8 has no surrogates, and no overlong forms.
Pattern utf8_pattern(Patterns& patterns, const CodePoints& set);
/// Matches any byte whose number is in `set`.
Pattern byte_pattern(Patterns& patterns, const CodePoints& set);

}  // namespace anoa
