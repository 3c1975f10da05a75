#include "audit/message_format.hpp"

#include <charconv>

#include "base/failure.hpp"
#include "base/text.hpp"

namespace anoa {
namespace {

/// Takes one character or escape off the front of `text`, which is not empty.
std::optional<unsigned char> take_byte(std::string_view& text) {
  constexpr std::string_view kLetters = "tnrfv0\\-'\"";
  constexpr std::string_view kMeanings{"\t\n\r\f\v\0\\-'\"", kLetters.size()};
  const std::string_view start = text;
  const auto take = [&](std::size_t length, char byte) {
    text.remove_prefix(length);
    return static_cast<unsigned char>(byte);
  };
  if (start[0] != '\\' || start.size() == 1) return take(1, start[0]);
  if (const std::size_t at = kLetters.find(start[1]); at != std::string_view::npos) {
    return take(2, kMeanings[at]);
  }
  unsigned value = 0;
  if (start[1] != 'x' || start.size() < 4 ||
      std::from_chars(start.data() + 2, start.data() + 4, value, 16).ptr != start.data() + 4) {
    return std::nullopt;
  }
  return take(4, static_cast<char>(value));
}

std::optional<std::size_t> number_from(const std::ssub_match& group, std::size_t base) {
  const std::string digits = group.str();
  std::uint32_t number = 0;
  const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (failure != std::errc() || *end != '\0' || number < base) return std::nullopt;
  return number - base;
}

std::size_t start_of_line(std::string_view input, std::size_t line) {
  std::size_t start = 0;
  for (; line > 0; --line) {
    const std::size_t end = input.find('\n', start);
    if (end == std::string_view::npos) return input.size();
    start = end + 1;
  }
  return start;
}

std::size_t past_characters(std::string_view input, std::size_t at, std::size_t count) {
  for (; count > 0 && at < input.size(); --count) {
    ++at;
    while (at < input.size() && is_utf8_continuation(input[at])) ++at;
  }
  return at + count;
}

}  // namespace

ByteFlags parse_byte_set(std::string_view text) {
  ByteFlags bytes;
  for (std::string_view rest = text; !rest.empty();) {
    const std::optional<unsigned char> first = take_byte(rest);
    std::optional<unsigned char> last = first;
    if (rest.size() > 1 && rest[0] == '-') {
      rest.remove_prefix(1);
      last = take_byte(rest);
    }
    if (!first || !last) throw Failure(sformat("the set '{}' has a bad escape", text));
    if (*last < *first)
      throw Failure(sformat("the set '{}' has a range that runs backwards", text));
    for (unsigned byte = *first; byte <= *last; ++byte) bytes.set(byte);
  }
  return bytes;
}

std::regex compile_pattern(const std::string& pattern, unsigned groups, std::string_view option) {
  try {
    std::regex compiled(pattern);
    if (compiled.mark_count() >= groups) return compiled;
  } catch (const std::regex_error& error) {
    throw Failure(sformat("the pattern of {} is malformed: {}", option, error.what()));
  }
  throw Failure(
      sformat("the pattern of {} needs {} in parentheses", option, counted(groups, "group")));
}

std::optional<std::size_t> MessageFormat::position(const std::string& message,
                                                   std::string_view input) const {
  std::smatch match;
  if (cut_off && std::regex_search(message, *cut_off)) return input.size();
  std::optional<std::size_t> line = 0;
  std::optional<std::size_t> count;
  if (offset && std::regex_search(message, match, *offset)) {
    count = number_from(match[1], base.value_or(0));
  } else if (line_and_column && std::regex_search(message, match, *line_and_column)) {
    line = number_from(match[1], 1);
    count = number_from(match[2], base.value_or(1));
  }
  if (!line || !count) return std::nullopt;
  const std::size_t start = start_of_line(input, *line);
  return counts_characters ? past_characters(input, start, *count) : start + *count;
}

std::vector<std::string> MessageFormat::labels(const std::string& message) const {
  std::vector<std::string> found;
  std::smatch match;
  if (!expected || !std::regex_search(message, match, *expected)) return found;
  const std::string list = match.str(1);
  for (std::sregex_token_iterator part(list.begin(), list.end(), separator, -1), end; part != end;
       ++part) {
    const std::string text = part->str();
    if (!trim(text).empty()) found.emplace_back(trim(text));
  }
  return found;
}

bool MessageFormat::covers(std::string_view label, unsigned char byte) const {
  if (const auto given = covered.find(label); given != covered.end()) return given->second[byte];
  const auto is_quote = [](char c) { return c == '\'' || c == '"' || c == '`'; };
  if (label.size() > 2 && is_quote(label.front()) && is_quote(label.back())) {
    label = label.substr(1, label.size() - 2);
  } else if (label.size() != 1) {
    return false;
  }
  return take_byte(label) == byte;
}

}  // namespace anoa
