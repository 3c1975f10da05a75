#include "syntax/literal.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>

#include <utf8proc.h>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace anoa {
namespace {

constexpr std::string_view kEscapeLetters = "abfnrtv\\'\"?";
constexpr std::string_view kEscapedBytes = "\a\b\f\n\r\t\v\\'\"?";
constexpr unsigned kHighestCodePoint = 0x10FFFF;

struct Escape {
  std::size_t length;
  unsigned value;  // 0 if the escape is bad.
};

/// `text` starts just past a backslash.
Escape read_escape(std::string_view text, unsigned highest = UCHAR_MAX) {
  if (text.empty()) return {0, 0};
  if (const std::size_t found = kEscapeLetters.find(text[0]); found != std::string_view::npos) {
    return {1, static_cast<unsigned>(kEscapedBytes[found])};
  }
  const auto number = [&](std::size_t skip, std::size_t least, std::size_t most, int base) {
    const std::string_view digits = text.substr(skip, most);
    unsigned value = 0;
    const auto count = static_cast<std::size_t>(
        std::from_chars(digits.begin(), digits.end(), value, base).ptr - digits.begin());
    return Escape{std::max<std::size_t>(skip + count, 1),
                  count >= least && value <= highest ? value : 0};
  };
  switch (text[0]) {
    case 'x': return number(1, 1, std::string_view::npos, 16);
    case 'u': return number(1, 4, 4, 16);
    case 'U': return number(1, 8, 8, 16);
    default: return number(0, 1, 3, 8);
  }
}

}  // namespace

std::string decode_literal(std::string_view quoted, Span span, Diagnostics* diagnostics) {
  const std::string_view body = quoted.substr(0, quoted.size() - 1);
  std::string bytes;
  for (std::size_t at = 1; at < body.size();) {
    const std::size_t start = at++;
    unsigned value = static_cast<unsigned char>(body[start]);
    if (value == '\\') {
      const Escape escape = read_escape(body.substr(at));
      at += escape.length;
      value = escape.value;
    }
    if (value != 0) {
      bytes += static_cast<char>(value);
    } else if (diagnostics != nullptr) {
      diagnostics->error(
          Span::between(span.begin + start, span.begin + at),
          sformat("'{}' does not stand for a byte from 1 to 255", body.substr(start, at - start)));
    }
  }
  return bytes;
}

std::optional<std::int32_t> decode_rune(std::string_view quoted) {
  const std::string_view body = quoted.substr(1, quoted.size() - 2);
  if (body.empty()) return std::nullopt;
  Character character = first_character(body);
  if (body[0] == '\\') {
    const Escape escape = read_escape(body.substr(1), kHighestCodePoint);
    character = {static_cast<std::int32_t>(escape.value), escape.length + 1};
  }
  if (character.code_point <= 0 || character.length != body.size()) return std::nullopt;
  return character.code_point;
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

std::string spell_character(unsigned char character) {
  const char c = static_cast<char>(character);
  if (c >= ' ' && c <= '~' && c != '\\' && c != '\'') return {'\'', c, '\''};
  const std::size_t found = kEscapedBytes.find(c);
  if (found != std::string_view::npos) return {'\'', '\\', kEscapeLetters[found], '\''};
  return sformat("'\\{:03o}'", character);
}

}  // namespace anoa
