// From a grammar file to its `Spec`.
#pragma once

#include <optional>

#include "base/monitor.hpp"
#include "front/spec.hpp"

namespace anoa {

/// Returns nothing if the grammar is too faulty to have a table. `settings` are the command
/// line's. Throws `VersionTooOld`.
std::optional<Spec> read_spec(SourceFile& source, Settings settings, Diagnostics& diagnostics,
                              Monitor& monitor = Monitor::none());

}  // namespace anoa
