// Warnings about which rules can match.
#pragma once

#include "lex/machine.hpp"

namespace anoa {

/// Warns of each rule that never wins, and of the default rule if it can win under `nodefault`.
/// The machine's outcomes list all the goals that match.
void warn_of_hidden_rules(const LexFile& file, const LexMachine& machine, Diagnostics& diagnostics);

}  // namespace anoa
