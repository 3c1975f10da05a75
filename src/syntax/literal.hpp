// The escapes of character and string literals, which are C's unless a function says otherwise.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "source/diagnostics.hpp"

namespace anoa {

/// The bytes that `quoted` stands for. Bad escapes are reported, if asked, at their place in
/// `span`, and left out.
std::string decode_literal(std::string_view quoted, Span span = {},
                           Diagnostics* diagnostics = nullptr);

/// The code point that `quoted` stands for, if it is one character as Go and Python write it.
std::optional<std::int32_t> decode_rune(std::string_view quoted);

/// The bytes of a Go string, in which `\u00e9` is two bytes. Nothing if an escape is bad.
std::optional<std::string> decode_go_string(std::string_view quoted);

/// The one spelling that reports give to a character token: 'a', '\n' or '\377'.
std::string spell_character(unsigned char character);

}  // namespace anoa
