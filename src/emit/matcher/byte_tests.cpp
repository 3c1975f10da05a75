#include "emit/matcher/byte_tests.hpp"

#include "base/text.hpp"

namespace anoa {
namespace {

constexpr Byte kCaseBit = 'a' - 'A';

/// One comparison for each range. Small letters and their capitals share one.
std::vector<std::string> lane_tests(ByteSet set) {
  std::vector<std::string> tests;
  const auto add = [&](std::string_view value, ByteRange range) {
    tests.push_back(range.first == range.last ? sformat("({} == {})", value, range.first)
                                              : sformat("((yysc_bytes) ({} - {}) <= {})", value,
                                                        range.first, range.last - range.first));
  };
  const ByteSet small_letters = set & ByteSet::between('a', 'z');
  if (set == set.in_both_cases() &&
      set.ranges().size() >= 2 + (set - small_letters.in_both_cases()).ranges().size()) {
    for (const ByteRange range : small_letters.ranges())
      add(sformat("(yyv | {})", kCaseBit), range);
    set = set - small_letters.in_both_cases();
  }
  for (const ByteRange range : set.ranges()) add("yyv", range);
  return tests;
}

}  // namespace

std::string c_byte(Byte byte) {
  const bool is_plain = byte >= ' ' && byte <= '~' && byte != '\'' && byte != '\\';
  return is_plain ? sformat("'{}'", static_cast<char>(byte)) : std::to_string(byte);
}

ByteBitmaps::Place ByteBitmaps::place_of(const ByteSet& set) {
  constexpr std::size_t kSetsPerRow = 8;
  const auto [entry, is_new] = number_of_.try_emplace(set, number_of_.size());
  const Place place{entry->second / kSetsPerRow * kByteCount, 1U << (entry->second % kSetsPerRow)};
  if (is_new) {
    rows_.resize(place.row + kByteCount);
    for (const Byte byte : set.members()) rows_[place.row + byte] |= place.bit;
  }
  return place;
}

std::string ByteTests::test_for(const ByteSet& set) {
  const Byte first = set.first();
  const std::size_t count = set.count();
  if (count == 1) return sformat("yysc_c == {}", c_byte(first));
  if (count == 2 && (first & kCaseBit) == 0 && set.contains(first | kCaseBit)) {
    return sformat("(yysc_c | {}) == {}", kCaseBit, c_byte(first | kCaseBit));
  }
  if (first + count <= kByteCount && set == ByteSet::between(first, first + count - 1)) {
    return sformat("(unsigned) (yysc_c - {}) < {}", c_byte(first), count);
  }
  const auto [row, bit] = bitmaps_.place_of(set);
  return sformat("{}[yysc_c] & {}", row > 0 ? sformat("(yysc_sets + {})", row) : "yysc_sets", bit);
}

std::optional<std::string> vector_test_against(const ByteSet& set) {
  constexpr std::size_t kMostTests = 6;
  const std::vector<std::string> inside = lane_tests(set);
  const std::vector<std::string> outside = lane_tests(~set);
  if (std::min(inside.size(), outside.size()) > kMostTests) return std::nullopt;
  return outside.size() <= inside.size() ? sformat("(yysc_bytes) ({})", join(outside, " | "))
                                         : sformat("(yysc_bytes) ~({})", join(inside, " | "));
}

}  // namespace anoa
