#include "base/text.hpp"

#include <algorithm>
#include <numeric>

#include <utf8proc.h>

#include "base/failure.hpp"
#include "base/utf8.hpp"

namespace anoa {
namespace {

char upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }
char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// Edits, swaps of neighbours included, that turn `a` into `b` when case is ignored.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> before(b.size() + 1);
  std::vector<std::size_t> above(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  const auto same = [&](std::size_t i, std::size_t j) {
    return lower(a[i - 1]) == lower(b[j - 1]);
  };
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
        row[j] = std::min(row[j], before[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

bool is_c_identifier(std::string_view text) {
  return !text.empty() && !is_digit(text[0]) && std::ranges::all_of(text, is_word_character);
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string to_upper(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), upper);
  return result;
}

std::string to_lower(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lower);
  return result;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (true) {
    const std::size_t end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  do {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    lines.push_back(text.substr(0, end));
    // Text that was converted twice has two CRs before each LF.
    std::size_t next = end + 1;
    for (const std::string_view ending : {"\r\n", "\r\r\n"}) {
      if (text.substr(end).starts_with(ending)) next = end + ending.size();
    }
    text.remove_prefix(std::min(next, text.size()));
  } while (!text.empty());
  return lines;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string result;
  for (const std::string& part : parts) {
    if (&part != parts.data()) result += separator;
    result += part;
  }
  return result;
}

std::string counted(std::size_t count, std::string_view noun) {
  return sformat("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const auto [code_point, length] = first_character(text);
    width += length > 1 ? utf8proc_charwidth(code_point) : 1;
    text.remove_prefix(length);
  }
  return width;
}

std::string_view closest_match(std::string_view word,
                               std::span<const std::string_view> candidates) {
  constexpr std::size_t kLongestWord = 100;
  if (word.size() > kLongestWord) return {};
  std::string_view best;
  std::size_t bound = (word.size() / 3) + 1;
  for (const std::string_view candidate : candidates) {
    const auto [shorter, longer] = std::minmax({word.size(), candidate.size()});
    if (longer - shorter >= bound || candidate == word) continue;
    if (const std::size_t distance = edit_distance(word, candidate); distance < bound) {
      best = candidate;
      bound = distance;
    }
  }
  return best;
}

std::string_view complete_word(std::string_view start, std::span<const std::string_view> words,
                               std::string_view kind) {
  std::vector<std::string_view> matches;
  for (const std::string_view word : words) {
    if (word == start) return word;
    if (word.starts_with(start)) matches.push_back(word);
  }
  if (matches.size() == 1) return matches.front();
  throw Failure(sformat("{} {} '{}'; expected {}", matches.empty() ? "unknown" : "ambiguous", kind,
                        start, alternatives(matches.empty() ? words : matches)));
}

std::string alternatives(std::span<const std::string_view> words) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 == words.size() ? " or " : ", ";
    text += words[i];
  }
  return text;
}

std::string c_string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\' || (c == '?' && literal.back() == '?')) {  // No trigraphs.
      literal += {'\\', c};
    } else if (c >= ' ' && c <= '~') {
      literal += c;
    } else {
      literal += sformat("\\{:03o}", static_cast<unsigned char>(c));
    }
  }
  return literal + '"';
}

std::optional<std::string> why_not_plain_text(std::string_view bytes) {
  const std::string_view head = bytes.substr(0, 256);
  const auto nulls = static_cast<std::size_t>(std::ranges::count(head, '\0'));
  const bool marked = head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF");
  const bool halves = head.size() > 1 && (head[0] == '\0') != (head[1] == '\0');
  if (marked || (halves && 2 * nulls + 1 >= head.size())) {
    return "the file is in UTF-16 or UTF-32; save it as UTF-8";
  }
  if (nulls > 4) return "the file is binary, not text";
  return std::nullopt;
}

}  // namespace anoa
