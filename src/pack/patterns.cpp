#include "pack/patterns.hpp"

namespace anoa {
namespace {

using Entry = PackedTable::Entry;

void find_differences(PatternLibrary::Entries row, PatternLibrary::Entries pattern,
                      PackedAction fallback, std::vector<Entry>& differences) {
  auto theirs = pattern.begin();
  const auto mask_before = [&](std::uint32_t terminal) {
    for (; theirs != pattern.end() && theirs->terminal < terminal; ++theirs) {
      if (theirs->action != fallback) differences.push_back({theirs->terminal, fallback});
    }
  };
  for (const Entry entry : row) {
    mask_before(entry.terminal);
    const bool in_both = theirs != pattern.end() && theirs->terminal == entry.terminal;
    if (!in_both || theirs->action != entry.action) differences.push_back(entry);
    if (in_both) ++theirs;
  }
  mask_before(UINT32_MAX);
}

}  // namespace

Pattern PatternLibrary::nearest(const Sketch& sketch, std::size_t size) const {
  constexpr std::size_t kMostCandidates = 512;
  Pattern best;
  std::size_t least = SIZE_MAX;
  for (const Pattern pattern : IdRange<Pattern>(
           patterns_.size() - std::min(patterns_.size(), kMostCandidates), patterns_.size())) {
    const std::size_t other_size = patterns_[pattern].size();
    const std::size_t gap = std::max(size, other_size) - std::min(size, other_size);
    if (gap >= least || 2 * gap > size) continue;
    std::size_t distance = 0;
    for (std::size_t i = 0; i < sketch.size(); ++i) {
      distance += std::popcount(sketch[i] ^ sketches_[pattern][i]);
    }
    distance = std::max(distance, gap);
    if (distance >= least) continue;
    least = distance;
    best = pattern;
  }
  return best;
}

Pattern PatternLibrary::match(Entries row, PackedAction fallback, std::vector<Entry>& differences) {
  constexpr std::uint32_t kMultiplier = 0x9e3779b1;
  Sketch sketch{};
  for (const Entry entry : row) {
    const std::uint32_t hash =
        (((entry.terminal * kMultiplier) ^ entry.action) * kMultiplier) >> 24;
    sketch[hash / kWordBits] ^= Word{1} << (hash % kWordBits);
  }
  differences.clear();
  if (const Pattern pattern = nearest(sketch, row.size())) {
    find_differences(row, patterns_[pattern], fallback, differences);
    // A new pattern costs more now, but later rows like this one need not repeat its differences.
    if (differences.size() <= 2 + (row.size() / 6)) return pattern;
    differences.clear();
  }
  sketches_.push_back(sketch);
  return patterns_.add_row(row);
}

}  // namespace anoa
