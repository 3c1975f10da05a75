#include "pack/comb.hpp"

#include <algorithm>

#include "base/bits.hpp"

namespace anoa {
namespace {

/// A bit set that grows on demand. Bits past its end read as clear.
class Occupancy {
 public:
  void make_room(std::size_t bits) {
    if (words_.size() < words_for(bits) + 2) words_.resize(2 * (words_for(bits) + 2));
  }
  void set(std::size_t bit) { words_[bit / kWordBits] |= Word{1} << (bit % kWordBits); }
  /// The 64 bits from `bit` on.
  Word from(std::size_t bit) const {
    const std::size_t shift = bit % kWordBits;
    return (words_[bit / kWordBits] >> shift) |
           ((words_[(bit / kWordBits) + 1] << 1) << (kWordBits - 1 - shift));
  }

 private:
  std::vector<Word> words_;
};

}  // namespace

IdVector<Comb, std::uint32_t> interleave(const Jagged<Comb, std::uint32_t>& combs,
                                         Offsets offsets) {
  // How far a search looks back from where the last comb of its size went. A comb of that
  // size has already failed to fit at the earlier offsets, and skipping them keeps the time linear.
  constexpr std::size_t kLookBack = 64 * kWordBits;

  std::vector<Comb> order(combs.ids().begin(), combs.ids().end());
  std::ranges::stable_sort(order, std::greater(), [&](Comb comb) { return combs[comb].size(); });

  IdVector<Comb, std::uint32_t> placed(combs.size());
  Occupancy cells;
  Occupancy taken_offsets;
  std::size_t end = 0;
  std::size_t furthest = 0;
  std::size_t previous_size = 0;
  for (const Comb comb : order) {
    const std::span<const std::uint32_t> teeth = combs[comb];
    const std::size_t width = teeth.empty() ? 1 : teeth.back() + 1;
    cells.make_room(end + width + kWordBits);
    taken_offsets.make_room(end + kWordBits);
    if (2 * teeth.size() <= previous_size || previous_size == 0) {
      previous_size = teeth.size();
      furthest = 0;
    }

    // Tries 64 offsets at a time.
    std::size_t offset = furthest - std::min(furthest, kLookBack);
    for (;; offset += kWordBits) {
      Word fits = ~taken_offsets.from(offset);
      for (std::size_t i = 0; i < teeth.size() && fits != 0; ++i) {
        fits &= ~cells.from(offset + teeth[i]);
      }
      if (fits == 0) continue;
      offset += std::countr_zero(fits);
      break;
    }
    for (const std::uint32_t tooth : teeth) cells.set(offset + tooth);
    if (offsets == Offsets::distinct) taken_offsets.set(offset);
    placed[comb] = static_cast<std::uint32_t>(offset);
    furthest = std::max(furthest, offset);
    end = std::max(end, offset + width);
  }
  return placed;
}

}  // namespace anoa
