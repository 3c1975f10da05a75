// All the checks on one random set of patterns.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace anoa {

/// Makes patterns from the seed, and compares their automata with the naive matcher on random
/// texts. Also checks that the DFA is minimal, and that its packed rows and its plan for direct
/// code say the same as it does. Returns what is wrong, if anything.
std::optional<std::string> run_pattern_trial(std::uint64_t seed);

}  // namespace anoa
