// Whether the trees of two grammars group one input differently.
#pragma once

#include <array>
#include <optional>

#include "explain/diff/correspondence.hpp"
#include "grammar/derivation.hpp"

namespace anoa {

/// Under GLR, so many trees of an input are listed. If there may be more, none are compared.
inline constexpr std::size_t kMostTreesCompared = 16;

/// A tree of each side, one of which is unlike all of the other side's. Two trees are unlike if
/// each has a phrase that the other lacks. So it is no regrouping to put a rule inline, or to take
/// one out.
std::optional<std::array<Derivation, 2>> regrouping(
    std::array<const Grammar*, 2> grammars, const Correspondence& same,
    const std::array<std::vector<Derivation>, 2>& trees);

/// The smallest phrase of each tree, over the same tokens, that holds all that differs.
std::array<Derivation, 2> differing_parts(std::array<const Grammar*, 2> grammars,
                                          const Correspondence& same,
                                          std::array<Derivation, 2> trees);

}  // namespace anoa
