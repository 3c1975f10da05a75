// What the parsers of one language cannot do.
#pragma once

#include "front/settings.hpp"

namespace anoa {

/// Refuses each directive and option that the chosen back end cannot honour.
void check_language_support(const SyntaxTree& tree, const Settings& settings,
                            Diagnostics& diagnostics);

}  // namespace anoa
