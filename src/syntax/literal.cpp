#include "syntax/literal.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace anoa {
namespace {

constexpr std::string_view kEscapeLetters = "abfnrtv\\'\"?";
constexpr std::string_view kEscapedBytes = "\a\b\f\n\r\t\v\\'\"?";

}  // namespace

Escape read_escape(std::string_view text, unsigned highest) {
  if (text.empty()) return {0, 0};
  if (const std::size_t found = kEscapeLetters.find(text[0]); found != std::string_view::npos) {
    return {1, static_cast<unsigned>(kEscapedBytes[found])};
  }
  const auto number = [&](std::size_t skip, std::size_t least, std::size_t most, int base) {
    const std::string_view digits = text.substr(skip, most);
    unsigned value = 0;
    const auto count = static_cast<std::size_t>(
        std::from_chars(digits.data(), digits.data() + digits.size(), value, base).ptr -
        digits.data());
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

std::optional<std::int32_t> decode_code_point(std::string_view quoted) {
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

std::string spell_character(unsigned char character) {
  const char c = static_cast<char>(character);
  if (c >= ' ' && c <= '~' && c != '\\' && c != '\'') return {'\'', c, '\''};
  const std::size_t found = kEscapedBytes.find(c);
  if (found != std::string_view::npos) return {'\'', '\\', kEscapeLetters[found], '\''};
  return sformat("'\\{:03o}'", character);
}

}  // namespace anoa
