// A set of bytes.
#pragma once

#include <array>
#include <functional>
#include <string_view>
#include <vector>

#include "base/bits.hpp"

namespace anoa {

using Byte = unsigned char;
inline constexpr std::size_t kByteCount = 256;

/// Both ends belong to it.
struct ByteRange {
  Byte first;
  Byte last;
};

class ByteSet {
 public:
  ByteSet() = default;
  static ByteSet of(std::string_view bytes);
  static ByteSet single(Byte byte) { return between(byte, byte); }
  /// Empty if `last` is below `first`.
  static ByteSet between(Byte first, Byte last);

  void insert(Byte byte) { words_.at(byte / kWordBits) |= Word{1} << (byte % kWordBits); }
  bool contains(Byte byte) const {
    return ((words_.at(byte / kWordBits) >> (byte % kWordBits)) & 1) != 0;
  }
  bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
  std::size_t count() const;
  /// The smallest member. The set is not empty.
  Byte first() const;
  std::vector<Byte> members() const;
  std::vector<ByteRange> ranges() const;
  /// With the other case of each ASCII letter.
  ByteSet in_both_cases() const;

  ByteSet operator~() const { return ByteSet({~words_[0], ~words_[1], ~words_[2], ~words_[3]}); }
  ByteSet operator|(const ByteSet& other) const {
    ByteSet set;
    std::ranges::transform(words_, other.words_, set.words_.begin(), std::bit_or());
    return set;
  }
  ByteSet operator&(const ByteSet& other) const { return ~(~*this | ~other); }
  ByteSet operator-(const ByteSet& other) const { return *this & ~other; }
  ByteSet& operator|=(const ByteSet& other) { return *this = *this | other; }
  auto operator<=>(const ByteSet&) const = default;

 private:
  using Words = std::array<Word, kByteCount / kWordBits>;

  explicit ByteSet(const Words& words) : words_(words) {}
  BitView<Id<Byte>> view() const { return BitView<Id<Byte>>(words_); }

  Words words_{};
};

/// Splits each of the disjoint `parts` that lies partly in `set` and partly outside.
void refine(std::vector<ByteSet>& parts, const ByteSet& set);

}  // namespace anoa
