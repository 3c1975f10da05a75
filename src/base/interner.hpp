// Gives equal sequences one id, in order of first appearance.
#pragma once

#include <algorithm>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/jagged.hpp"

namespace anoa {

template <class I, class T>
class Interner {
  static_assert(std::has_unique_object_representations_v<T>, "sequences are hashed as bytes");

 public:
  /// Returns the id of `sequence`, and whether it is new. `sequence` must not point into `*this`.
  std::pair<I, bool> intern(std::span<const T> sequence) {
    if (2 * size() >= slots_.size()) grow();
    const std::uint32_t hash = hash_of(std::as_bytes(sequence));
    for (std::size_t at = hash;; ++at) {
      Slot& slot = slots_[at & (slots_.size() - 1)];
      if (!slot.id) {
        slot = {sequences_.add_row(sequence), hash};
        return {slot.id, true};
      }
      if (slot.hash == hash && std::ranges::equal((*this)[slot.id], sequence)) {
        return {slot.id, false};
      }
    }
  }

  /// Valid until the next `intern`.
  std::span<const T> operator[](I id) const { return sequences_[id]; }
  std::size_t size() const { return sequences_.size(); }
  const Jagged<I, T>& sequences() const& { return sequences_; }
  Jagged<I, T> sequences() && { return std::move(sequences_); }

 private:
  struct Slot {
    I id;
    std::uint32_t hash = 0;
  };

  static std::uint32_t hash_of(std::span<const std::byte> bytes) {
    constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
    std::uint64_t hash = bytes.size();
    const auto mix = [&](std::uint64_t word) {
      hash = (hash ^ word) * kGoldenRatio;
      hash ^= hash >> 32;
    };
    for (; bytes.size() >= sizeof(std::uint64_t); bytes = bytes.subspan(sizeof(std::uint64_t))) {
      std::uint64_t word = 0;
      std::memcpy(&word, bytes.data(), sizeof word);
      mix(word);
    }
    std::uint64_t tail = 0;
    for (const std::byte byte : bytes) tail = tail << 8 | std::to_integer<std::uint64_t>(byte);
    mix(tail);
    return static_cast<std::uint32_t>(hash);
  }

  void grow() {
    std::vector<Slot> larger(std::max<std::size_t>(32, 2 * slots_.size()));
    for (const Slot& slot : slots_) {
      if (!slot.id) continue;
      std::size_t at = slot.hash;
      while (larger[at & (larger.size() - 1)].id) ++at;
      larger[at & (larger.size() - 1)] = slot;
    }
    slots_ = std::move(larger);
  }

  Jagged<I, T> sequences_;
  std::vector<Slot> slots_;  // Open addressing; the size is a power of two.
};

}  // namespace anoa
