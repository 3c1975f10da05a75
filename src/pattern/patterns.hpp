// Regular expressions over bytes, apart from any way of writing them.
#pragma once

#include <map>
#include <optional>
#include <span>

#include "base/jagged.hpp"
#include "pattern/byte_set.hpp"

namespace anoa {

using Pattern = Id<struct PatternTag>;
using ByteSetId = Id<struct ByteSetTag>;

/// How many of something there can be. Sums and products stop growing at `kUnbounded`.
struct Bounds {
  static constexpr std::uint32_t kUnbounded = UINT32_MAX;

  std::uint32_t least = 0;
  std::uint32_t most = 0;

  /// The number, if there is only one.
  std::optional<std::uint32_t> fixed() const {
    return least == most && most != kUnbounded ? std::optional(least) : std::nullopt;
  }
};

/// All the patterns of one scanner. A pattern's parts have lower ids than it has.
class Patterns {
 public:
  enum class Kind : std::uint8_t { bytes, sequence, choice, repetition };

  struct Node {
    Kind kind;
    ByteSetId set;  // Of `bytes`.
    Bounds rounds;  // Of a `repetition`.
    Bounds length;  // Of the texts that it matches, and the next likewise.
    Bounds newlines;
    /// At least the number of its NFA's states, where counted repetitions are written out.
    std::uint32_t size = 0;
  };

  /// Matches any one byte of the set.
  Pattern bytes(const ByteSet& set);
  /// With no parts, it matches the empty text.
  Pattern sequence(std::span<const Pattern> parts);
  /// There is at least one part.
  Pattern choice(std::span<const Pattern> parts);
  Pattern repetition(Pattern part, Bounds rounds);

  const Node& operator[](Pattern pattern) const { return nodes_[pattern]; }
  std::span<const Pattern> parts(Pattern pattern) const { return parts_[pattern]; }
  IdRange<Pattern> ids() const { return nodes_.ids(); }
  const IdVector<ByteSetId, ByteSet>& sets() const { return sets_; }

 private:
  Pattern add(const Node& node, std::span<const Pattern> parts);

  IdVector<Pattern, Node> nodes_;
  Jagged<Pattern, Pattern> parts_;
  IdVector<ByteSetId, ByteSet> sets_;
  std::map<ByteSet, Pattern> pattern_of_set_;
};

}  // namespace anoa
