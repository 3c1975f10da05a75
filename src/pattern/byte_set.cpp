#include "pattern/byte_set.hpp"

namespace anoa {

ByteSet ByteSet::of(std::string_view bytes) {
  ByteSet set;
  for (const Byte byte : bytes) set.insert(byte);
  return set;
}

ByteSet ByteSet::between(Byte first, Byte last) {
  ByteSet set;
  for (unsigned byte = first; byte <= last; ++byte) set.insert(byte);
  return set;
}

std::size_t ByteSet::count() const { return view().count(); }

Byte ByteSet::first() const { return (*view().begin()).index(); }

std::vector<Byte> ByteSet::members() const {
  std::vector<Byte> bytes;
  bytes.reserve(count());
  for (const Id<Byte> byte : view()) bytes.push_back(byte.index());
  return bytes;
}

std::vector<ByteRange> ByteSet::ranges() const {
  std::vector<ByteRange> ranges;
  Word carry = 0;
  bool is_inside = false;
  for (std::size_t i = 0; i < words_.size(); ++i) {
    // A bit for each byte that is not on the same side as the one before.
    for (Word edges = words_.at(i) ^ (words_.at(i) << 1 | carry); edges != 0; edges &= edges - 1) {
      const Byte byte = (i * kWordBits) + std::countr_zero(edges);
      if (is_inside) {
        ranges.back().last = byte - 1;
      } else {
        ranges.push_back({byte, UINT8_MAX});
      }
      is_inside = !is_inside;
    }
    carry = words_.at(i) >> (kWordBits - 1);
  }
  return ranges;
}

ByteSet ByteSet::in_both_cases() const {
  // The second word holds the bytes from '@' on: the capitals in its low half, and the small
  // letters at the same places in its high half.
  constexpr Word kLetters = ((Word{1} << 26) - 1) << ('A' - '@');
  const Word letters = (words_[1] | words_[1] >> 32) & kLetters;
  ByteSet set = *this;
  set.words_[1] |= letters | letters << 32;
  return set;
}

void refine(std::vector<ByteSet>& parts, const ByteSet& set) {
  for (std::size_t i = parts.size(); i-- > 0;) {
    const ByteSet inside = parts[i] & set;
    const ByteSet outside = parts[i] - set;
    if (inside.empty() || outside.empty()) continue;
    parts[i] = outside;
    parts.push_back(inside);
  }
}

}  // namespace anoa
