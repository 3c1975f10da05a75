// Finds, for a row of actions, an earlier row that it nearly repeats. In SQL, hundreds of states
// accept the same hundreds of keywords and differ in a few cells.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "pack/packed_table.hpp"

namespace anoa {

using Pattern = Id<struct PatternTag>;

class PatternLibrary {
 public:
  using Entries = std::span<const PackedTable::Entry>;

  /// Chooses a pattern for `row`, which becomes one itself if none is near enough. `differences`
  /// gets the entries that must override the pattern's.
  Pattern match(Entries row, PackedAction fallback, std::vector<PackedTable::Entry>& differences);

  Entries operator[](Pattern pattern) const { return patterns_[pattern]; }
  std::size_t size() const { return patterns_.size(); }

 private:
  /// Each entry flips one bit, so two sketches differ in about as many bits as the rows do in
  /// entries (Mitzenmacher, Pagh and Pham, "odd sketches", 2014).
  using Sketch = std::array<Word, 4>;

  Pattern nearest(const Sketch& sketch, std::size_t size) const;

  Jagged<Pattern, PackedTable::Entry> patterns_;
  IdVector<Pattern, Sketch> sketches_;
};

}  // namespace anoa
