// Small operations on strings.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

namespace anoa {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments);

/// `fmt::format`, with the formatting code compiled once for the whole program.
template <class... Arguments>
std::string sformat(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
  return format_arguments(pattern, fmt::make_format_args(arguments...));
}

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// These ignore the locale, as grammar files do.
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_word_character(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_utf8_continuation(char c) { return (c & 0xC0) == 0x80; }

bool is_c_identifier(std::string_view text);
std::string_view trim(std::string_view text);
std::string to_upper(std::string_view text);
std::string to_lower(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::vector<std::string_view> split(std::string_view text, char separator);
/// Lines end in LF, CRLF or CR, and the last may have no end. An empty text is one empty line.
std::vector<std::string_view> split_lines(std::string_view text);
std::string join(std::span<const std::string> parts, std::string_view separator);

/// "1 rule", "2 rules".
std::string counted(std::size_t count, std::string_view noun);

/// The columns that UTF-8 `text` takes on a terminal. A stray byte takes one.
std::size_t display_width(std::string_view text);

/// The candidate that `word` is most likely a misspelling of, or nothing if none is close.
std::string_view closest_match(std::string_view word, std::span<const std::string_view> candidates);

/// The one of `words` that `start` is or begins, as GNU programs allow. Otherwise throws a
/// `Failure` that calls it an unknown `kind`.
std::string_view complete_word(std::string_view start, std::span<const std::string_view> words,
                               std::string_view kind);

/// "a, b or c"
std::string alternatives(std::span<const std::string_view> words);

/// `text` in double quotes, as C and C++ read it back whatever it holds.
std::string c_string_literal(std::string_view text);

/// For the contents of a file in UTF-16 or UTF-32, or of a binary one: a message that says so.
std::optional<std::string> why_not_plain_text(std::string_view bytes);

}  // namespace anoa
