// C expressions that test whether a byte is in a set, one byte at a time or sixteen at once.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "pattern/byte_set.hpp"

namespace anoa {

/// Sets of bytes as a table: eight sets share a row of 256 numbers.
class ByteBitmaps {
 public:
  struct Place {
    std::size_t row;  // Where it starts.
    std::uint32_t bit;
  };

  /// Adds the set if it is new.
  Place place_of(const ByteSet& set);
  const std::vector<std::uint32_t>& rows() const { return rows_; }

 private:
  std::map<ByteSet, std::size_t> number_of_;
  std::vector<std::uint32_t> rows_;
};

/// The byte is in `yysc_c`. Sets that need more than a comparison are looked up in `yysc_sets`.
class ByteTests {
 public:
  std::string test_for(const ByteSet& set);
  /// The contents of `yysc_sets`.
  const std::vector<std::uint32_t>& bitmaps() const { return bitmaps_.rows(); }

 private:
  ByteBitmaps bitmaps_;
};

/// The lanes of the vector `yyv` that are not in `set`. Nothing if that takes too many steps.
std::optional<std::string> vector_test_against(const ByteSet& set);

/// 'a' for a plain character, and otherwise its number.
std::string c_byte(Byte byte);

}  // namespace anoa
