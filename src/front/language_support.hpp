// Refuses what the chosen kind of parser cannot honour.
#pragma once

#include "front/options.hpp"
#include "front/settings.hpp"

namespace anoa {

/// `grammar` was read in `dialect`.
void check_language_support(const LoweredGrammar& grammar, const Dialect& dialect,
                            const Settings& settings, const Options& options,
                            Diagnostics& diagnostics);

}  // namespace anoa
