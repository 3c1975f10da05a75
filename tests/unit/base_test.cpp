#include <map>
#include <random>

#include <gtest/gtest.h>

#include "base/digraph.hpp"
#include "base/failure.hpp"
#include "base/interner.hpp"
#include "base/monitor.hpp"
#include "base/text.hpp"

namespace anoa {
namespace {

using Key = Id<struct KeyTag>;
using Indices = std::vector<std::size_t>;

Indices indices_in(BitView<Key> set) {
  Indices indices;
  for (const Key key : set) indices.push_back(key.index());
  return indices;
}

BitSet<Key> set_of_keys(const Indices& indices) {
  BitSet<Key> set(256);
  for (const std::size_t index : indices) set->insert(Key(index));
  return set;
}

TEST(Bits, IterationCrossesWordsAndSkipsEmptyOnes) {
  EXPECT_EQ(indices_in(*set_of_keys({255, 64, 0, 63})), (Indices{0, 63, 64, 255}));
  EXPECT_EQ(indices_in(*set_of_keys({})), Indices{});
  EXPECT_EQ(indices_in({}), Indices{});
}

TEST(Bits, SetAlgebra) {
  const auto other = set_of_keys({70, 200});
  auto set = set_of_keys({1, 70});
  EXPECT_TRUE(set->intersects(*other));
  EXPECT_FALSE(set->includes(*other));
  set->unite(*other);
  EXPECT_TRUE(set->includes(*other));
  EXPECT_EQ(set->count(), 3U);
  set->subtract(*other);
  EXPECT_EQ(indices_in(*set), Indices{1});
  set->unite_common(*other, *set_of_keys({5, 200}));
  set->intersect(*other);
  EXPECT_EQ(indices_in(*set), Indices{200});
  set->erase(Key(200));
  EXPECT_TRUE(set->empty());
}

TEST(Bits, AddedRowsAreEmptyAndOldOnesStay) {
  BitMatrix<Key, Key> matrix(1, 65);
  matrix[Key(0)].insert(Key(64));
  EXPECT_EQ(matrix.add_rows(2), Key(1));
  EXPECT_EQ(indices_in(matrix[Key(0)]), Indices{64});
  EXPECT_TRUE(matrix[Key(1)].empty());
}

TEST(Jagged, GroupsPairsInTheirOrder) {
  const Jagged<Key, char> rows(4, {{Key(2), 'z'}, {Key(0), 'b'}, {Key(2), 'a'}});
  std::vector<std::string> found;
  for (const Key key : rows.ids()) found.emplace_back(rows[key].begin(), rows[key].end());
  EXPECT_EQ(found, (std::vector<std::string>{"b", "", "za", ""}));
}

TEST(Jagged, NumbersRowsAsTheyAreFinished) {
  Jagged<Key, char> rows;
  rows.append('a');
  EXPECT_EQ(rows.finish_row(), Key(0));
  EXPECT_EQ(rows.finish_row(), Key(1));
  EXPECT_EQ(rows.start(Key(1)), 1U);
  rows.clear();
  EXPECT_EQ(rows.size(), 0U);
}

TEST(Interner, AgreesWithAMapAsItGrows) {
  std::mt19937 random(1);
  Interner<Key, char> interner;
  std::map<std::vector<char>, Key> known;
  for (int round = 0; round < 5000; ++round) {
    std::vector<char> sequence(random() % 12);
    for (char& c : sequence) c = static_cast<char>(random() % 2);
    const auto [entry, is_new] = known.try_emplace(sequence, known.size());
    ASSERT_EQ(interner.intern(sequence), std::pair(entry->second, is_new));
    ASSERT_TRUE(std::ranges::equal(interner[entry->second], sequence));
  }
}

TEST(Digraph, AgreesWithANaiveClosure) {
  std::mt19937 random(2);
  for (int round = 0; round < 300; ++round) {
    const std::size_t size = 1 + (random() % 20);
    std::vector<std::pair<Key, Key>> edges(random() % (2 * size));
    for (auto& edge : edges) edge = {Key(random() % size), Key(random() % size)};
    BitMatrix<Key, Key> fast(size, size);
    for (const Key node : IdRange<Key>(size)) fast[node].insert(node);
    BitMatrix<Key, Key> naive = fast;

    close_over(Jagged<Key, Key>(size, edges), fast);
    for (std::size_t pass = 0; pass < size; ++pass) {
      for (const auto& [from, to] : edges) naive[from].unite(naive[to]);
    }
    for (const Key node : IdRange<Key>(size)) {
      ASSERT_EQ(indices_in(fast[node]), indices_in(naive[node])) << "round " << round;
    }
  }
}

TEST(Digraph, ALongCycleDoesNotOverflowTheStack) {
  constexpr std::size_t kLength = 500'000;
  Jagged<Key, Key> edges;
  for (std::size_t i = 1; i <= kLength; ++i) edges.add_row(std::array{Key(i % kLength)});
  Indices sizes;
  for_each_component(edges, [&](std::span<const Key> members) { sizes.push_back(members.size()); });
  EXPECT_EQ(sizes, Indices{kLength});
}

TEST(Text, SmallOperations) {
  EXPECT_EQ(trim(" \t a b\n"), "a b");
  EXPECT_EQ(trim("  "), "");
  EXPECT_EQ(replace_all("aba", "a", "aa"), "aabaa");
  EXPECT_EQ(split("a,,b", ','), (std::vector<std::string_view>{"a", "", "b"}));
  EXPECT_EQ(counted(1, "rule") + ", " + counted(0, "rule"), "1 rule, 0 rules");
  EXPECT_EQ(c_string_literal("a\"b\\"), R"("a\"b\\")");
  EXPECT_TRUE(is_c_identifier("_a1"));
  EXPECT_FALSE(is_c_identifier("1a"));
  EXPECT_FALSE(is_c_identifier(""));
}

TEST(Text, DisplayWidth) {
  EXPECT_EQ(display_width("e\u0301"), 1U);
  EXPECT_EQ(display_width("\u8a9e"), 2U);
  EXPECT_EQ(display_width("\xff\xff"), 2U);
}

TEST(Text, MisspellingsAndAbbreviations) {
  constexpr auto kWords = std::to_array<std::string_view>({"no", "none", "tokens", "toward"});
  EXPECT_EQ(closest_match("tokns", kWords), "tokens");
  EXPECT_EQ(closest_match("expression", kWords), "");
  EXPECT_EQ(complete_word("tok", kWords, "word"), "tokens");
  EXPECT_EQ(complete_word("no", kWords, "word"), "no");
  EXPECT_THROW(complete_word("to", kWords, "word"), Failure);
  EXPECT_THROW(complete_word("x", kWords, "word"), Failure);
}

}  // namespace
}  // namespace anoa
