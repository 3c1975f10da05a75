#include <algorithm>
#include <random>
#include <set>

#include <gtest/gtest.h>

#include "pack/comb.hpp"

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

}  // namespace
}  // namespace anoa
