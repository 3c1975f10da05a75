// A random set of tokens, against the naive matcher.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace anoa {

/// Writes a grammar with patterns, literals and modes from the seed. Its scanner must cut random
/// texts as the longest naive match does. Returns what is wrong, with the grammar, if anything.
std::optional<std::string> run_token_trial(std::uint64_t seed);

}  // namespace anoa
