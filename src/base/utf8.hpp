// Reading and writing UTF-8.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace anoa {

struct Character {
  std::int32_t code_point = -1;  // -1 for a byte that starts no character.
  std::size_t length = 1;
};

/// `text` is not empty.
Character first_character(std::string_view text);

/// Where the character starts that holds the byte at `offset`, which may be the end of `text`.
std::size_t character_start(std::string_view text, std::size_t offset);

/// With U+FFFD for each byte that starts no character.
std::string valid_utf8(std::string_view text);

std::string utf8_of(char32_t code_point);

/// The lower and the upper case. Either may be the code point itself.
std::array<char32_t, 2> letter_cases(char32_t code_point);

}  // namespace anoa
