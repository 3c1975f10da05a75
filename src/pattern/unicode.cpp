#include "pattern/unicode.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "base/utf8.hpp"

// NOLINTBEGIN(misc-no-recursion): a property is made of others only one level deep.
namespace anoa {
namespace {

struct Property {
  std::string_view names;
  std::string_view ranges;
};

constexpr auto kProperties = std::to_array<Property>({
#include "pattern/unicode_data.inc"
});

std::string loosely(std::string_view name) {
  std::string loose = to_lower(name);
  std::erase_if(loose, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return loose;
}

CodePoints read_ranges(std::string_view text) {
  std::vector<CodePoints::Range> ranges;
  for (const std::string_view word : split(trim(text), ' ')) {
    if (word.starts_with('=')) {
      const CodePoints part = unicode_property(word.substr(1)).value();
      ranges.insert(ranges.end(), part.ranges().begin(), part.ranges().end());
      continue;
    }

    std::uint32_t first = 0;
    const char* const dash = std::from_chars(word.data(), word.data() + word.size(), first, 16).ptr;
    std::uint32_t last = first;
    if (dash != word.data() + word.size())
      std::from_chars(dash + 1, word.data() + word.size(), last, 16);
    ranges.push_back({first, last});
  }
  return CodePoints(std::move(ranges));
}

}  // namespace

std::optional<CodePoints> unicode_property(std::string_view name) {
  const std::string wanted = loosely(name);
  if (wanted == "any") return ~CodePoints();
  if (wanted == "ascii") return CodePoints::between(0, 0x7F);
  for (const Property& property : kProperties) {
    for (const std::string_view own : split(property.names, ' ')) {
      if (loosely(own) == wanted) return read_ranges(property.ranges);
    }
  }
  return std::nullopt;
}

std::string_view closest_unicode_property(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Property& property : kProperties) {
    for (const std::string_view own : split(property.names, ' ')) names.push_back(own);
  }
  return closest_match(name, names);
}

CodePoints in_any_case(const CodePoints& set) {
  static const CodePoints kCased = unicode_property("Cased").value();
  std::vector<CodePoints::Range> ranges = set.ranges();
  const CodePoints letters = set & kCased;
  for (const auto [first, last] : letters.ranges()) {
    for (char32_t code = first; code <= last; ++code) {
      for (const char32_t other : letter_cases(code)) ranges.push_back({other, other});
    }
  }
  return CodePoints(std::move(ranges));
}

}  // namespace anoa
// NOLINTEND(misc-no-recursion)
