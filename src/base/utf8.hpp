// Reading UTF-8.
#pragma once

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

/// With U+FFFD for each byte that starts no character.
std::string valid_utf8(std::string_view text);

}  // namespace anoa
