#include <algorithm>
#include <map>
#include <random>
#include <set>

#include <gtest/gtest.h>

#include "pack/comb.hpp"
#include "pack/patterns.hpp"

namespace anoa {
namespace {

Jagged<Comb, std::uint32_t> random_combs(std::uint32_t seed) {
  std::mt19937 random(seed);
  Jagged<Comb, std::uint32_t> combs;
  for (int i = 0; i < 60; ++i) {
    const std::uint32_t widest_gap = 1 + (random() % 150);
    for (std::uint32_t at = random() % 100; at < 200; at += 1 + (random() % widest_gap)) {
      combs.append(at);
    }
    combs.finish_row();
  }
  return combs;
}

TEST(Comb, NoTwoTeethShareAPlace) {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const auto combs = random_combs(seed);
    const auto offsets = interleave(combs, seed % 2 == 0 ? Offsets::distinct : Offsets::may_repeat);
    std::set<std::uint32_t> places;
    for (const Comb comb : combs.ids()) {
      for (const std::uint32_t position : combs[comb]) places.insert(offsets[comb] + position);
    }
    ASSERT_EQ(places.size(), combs.values().size()) << "seed " << seed;
  }
}

TEST(Comb, OffsetsAreDistinctIfAsked) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const auto offsets = interleave(random_combs(seed), Offsets::distinct);
    ASSERT_EQ(std::set(offsets.begin(), offsets.end()).size(), offsets.size()) << "seed " << seed;
  }
}

TEST(Comb, GapsAreFilled) {
  const Jagged<Comb, std::uint32_t> combs(2,
                                          {{Comb(0), 0}, {Comb(0), 9}, {Comb(1), 0}, {Comb(1), 9}});
  const auto offsets = interleave(combs, Offsets::distinct);
  EXPECT_EQ(std::ranges::max(offsets), 1U);
}

TEST(Patterns, DifferencesOverAPatternGiveTheRow) {
  constexpr PackedAction kFallback = 1000;
  std::mt19937 random(1);
  PatternLibrary library;
  for (int round = 0; round < 200; ++round) {
    std::vector<PackedTable::Entry> row;
    std::map<std::uint32_t, PackedAction> wanted;
    for (std::uint32_t terminal = 0; terminal < 100; ++terminal) {
      if (random() % 40 == 0) continue;
      wanted[terminal] = random() % 40 == 0 ? 500 : terminal;
      row.push_back({terminal, wanted[terminal]});
    }
    std::vector<PackedTable::Entry> differences;
    const Pattern pattern = library.match(row, kFallback, differences);
    std::map<std::uint32_t, PackedAction> found;
    for (const auto entry : library[pattern]) found[entry.terminal] = entry.action;
    for (const auto entry : differences) found[entry.terminal] = entry.action;
    std::erase_if(found, [](const auto& entry) { return entry.second == kFallback; });
    ASSERT_EQ(found, wanted) << "round " << round;
  }
  EXPECT_LT(library.size(), 20U);
}

}  // namespace
}  // namespace anoa
