#include "base/utf8.hpp"

#include <utf8proc.h>

namespace anoa {

Character first_character(std::string_view text) {
  if (const auto byte = static_cast<unsigned char>(text[0]); byte < 0x80) return {byte, 1};
  utf8proc_int32_t code_point = 0;
  const utf8proc_ssize_t length =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                       static_cast<utf8proc_ssize_t>(text.size()), &code_point);
  return length > 0 ? Character{code_point, static_cast<std::size_t>(length)} : Character();
}

std::size_t character_start(std::string_view text, std::size_t offset) {
  constexpr std::size_t kLongest = 4;
  for (std::size_t back = 1; back < kLongest && back <= offset; ++back) {
    if (first_character(text.substr(offset - back)).length > back) return offset - back;
  }
  return offset;
}

std::string valid_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const auto [code_point, length] = first_character(text);
    valid += code_point < 0 ? "\uFFFD" : text.substr(0, length);
    text.remove_prefix(length);
  }
  return valid;
}

std::string utf8_of(char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t length =
      utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  return {bytes.begin(), bytes.begin() + length};
}

std::array<char32_t, 2> letter_cases(char32_t code_point) {
  const auto code = static_cast<utf8proc_int32_t>(code_point);
  return {static_cast<char32_t>(utf8proc_tolower(code)),
          static_cast<char32_t>(utf8proc_toupper(code))};
}

}  // namespace anoa
