// A random grammar with shorthand, against a naive reading of that shorthand.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace anoa {

/// Writes a grammar from the seed, and works out its short sentences from what each form means. The
/// table must accept exactly those. Returns what is wrong, with the grammar, if anything.
std::optional<std::string> run_shorthand_trial(std::uint64_t seed);

}  // namespace anoa
