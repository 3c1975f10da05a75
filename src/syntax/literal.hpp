// The escapes of character and string literals, as Bison reads them.
#pragma once

#include <climits>
#include <optional>
#include <string>
#include <string_view>

#include "source/diagnostics.hpp"

namespace anoa {

constexpr unsigned kHighestCodePoint = 0x10FFFF;

struct Escape {
  std::size_t length;
  unsigned value;  // 0 if the escape is bad.
};

/// `text` starts just past a backslash.
Escape read_escape(std::string_view text, unsigned highest = UCHAR_MAX);

/// The bytes that `quoted` stands for. Bad escapes are reported, if asked, at their place in
/// `span`, and left out.
std::string decode_literal(std::string_view quoted, Span span = {},
                           Diagnostics* diagnostics = nullptr);

/// The code point that `quoted` stands for, if it is one character in UTF-8 or one escape.
std::optional<std::int32_t> decode_code_point(std::string_view quoted);

/// The one spelling that reports give to a character token: 'a', '\n' or '\377'.
std::string spell_character(unsigned char character);

}  // namespace anoa
