// The tokens that a repair may insert.
#pragma once

#include "front/spec.hpp"

namespace anoa {

enum class Actions : std::uint8_t { run, are_skipped };

/// In the order in which they are tried, which breaks ties between repairs. While actions run, a
/// token whose value they need is among them only if it has an `%insert`.
std::vector<Terminal> insertable_tokens(const Spec& spec, Actions actions);

}  // namespace anoa
