// Detects over-splitting, which no test of behaviour can see.
#pragma once

#include <optional>

#include "verify/shape.hpp"

namespace anoa {

/// Two states with the same items that can be merged, with all that this entails for their
/// successors, without changing a `prescribed` cell. It tries every pair afresh.
std::optional<std::pair<PackedState, PackedState>> find_mergeable(
    Machine& machine, const Shape& shape, const BitMatrix<PackedState, Terminal>& prescribed);

}  // namespace anoa
