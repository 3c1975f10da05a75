#include "emit/go/go_syntax.hpp"

#include <array>

#include <utf8proc.h>

#include "base/utf8.hpp"
#include "syntax/literal.hpp"

namespace anoa {

CodePiece read_go(CodeCursor& cursor, char first) {
  const std::size_t start = cursor.at - 1;
  if (first == '`') {
    cursor.skip_past("`", start, "string");
  } else if (first != '/') {
    cursor.skip_quoted(cursor.text.substr(start, 1), start);
  } else if (cursor.accept('*')) {
    cursor.skip_block_comment(start);
    return CodePiece::comment;
  } else if (cursor.accept('/')) {
    cursor.skip_line();
    return CodePiece::comment;
  }
  return CodePiece::other;
}

bool is_go_identifier(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const auto [code_point, length] = first_character(text.substr(at));
    if (code_point < 0) return false;
    const utf8proc_category_t category = utf8proc_category(code_point);
    const bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
    const bool is_later_digit = at > 0 && category == UTF8PROC_CATEGORY_ND;
    if (!is_letter && !is_later_digit && code_point != '_') return false;
    at += length;
  }
  return !text.empty();
}

std::optional<std::string> decode_go_string(std::string_view quoted) {
  constexpr std::size_t kByteEscapeLength = 3;  // x41
  std::string bytes;
  for (std::string_view rest = quoted.substr(1, quoted.size() - 2); !rest.empty();) {
    const char c = rest[0];
    rest.remove_prefix(1);
    if (c != '\\') {
      bytes += c;
      continue;
    }
    const bool is_code_point = rest.starts_with('u') || rest.starts_with('U');
    const Escape escape = is_code_point ? read_escape(rest, kHighestCodePoint)
                                        : read_escape(rest.substr(0, kByteEscapeLength));
    const std::string_view written = rest.substr(0, escape.length);
    const bool is_zero =
        written == "000" || written == "x00" || written == "u0000" || written == "U00000000";
    if (escape.value == 0 && !is_zero) return std::nullopt;
    std::array<utf8proc_uint8_t, 4> encoded{static_cast<utf8proc_uint8_t>(escape.value)};
    const utf8proc_ssize_t length =
        is_code_point
            ? utf8proc_encode_char(static_cast<utf8proc_int32_t>(escape.value), encoded.data())
            : 1;
    bytes.append(encoded.begin(), encoded.begin() + length);
    rest.remove_prefix(written.size());
  }
  return bytes;
}

}  // namespace anoa
