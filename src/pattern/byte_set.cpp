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
  for (const Id<Byte> byte : view()) bytes.push_back(byte.index());
  return bytes;
}

std::vector<ByteRange> ByteSet::ranges() const {
  std::vector<ByteRange> ranges;
  for (const Byte byte : members()) {
    if (ranges.empty() || ranges.back().last + 1 != byte) ranges.push_back({byte, byte});
    ranges.back().last = byte;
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

ByteSet ByteSet::operator~() const {
  ByteSet set = *this;
  for (Word& word : set.words_) word = ~word;
  return set;
}

ByteSet ByteSet::operator|(const ByteSet& other) const {
  ByteSet set;
  std::ranges::transform(words_, other.words_, set.words_.begin(), std::bit_or());
  return set;
}

}  // namespace anoa
