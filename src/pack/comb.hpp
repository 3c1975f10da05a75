// Fits sparse vectors into one array, each in the gaps of the others (Tarjan and Yao, "Storing a
// sparse table", 1979).
#pragma once

#include <cstdint>
#include <vector>

#include "base/jagged.hpp"

namespace anoa {

/// A sparse vector, as the increasing positions of its entries.
using Comb = Id<struct CombTag>;

enum class Offsets : std::uint8_t { distinct, may_repeat };

/// For each comb, an offset from which its positions meet those of no other.
IdVector<Comb, std::uint32_t> interleave(const Jagged<Comb, std::uint32_t>& combs, Offsets offsets);

}  // namespace anoa
