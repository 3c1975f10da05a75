// Turns a derivation into tokens, and sees what the parser does with them.
#pragma once

#include "explain/explanation.hpp"

namespace anoa {

/// `whole` starts at `$accept`. Prefers a sentence with which the parser meets the conflict.
std::optional<Example> make_example(const Table& table, const Yields& yields,
                                    const Conflict& conflict, const Reading& whole);

}  // namespace anoa
