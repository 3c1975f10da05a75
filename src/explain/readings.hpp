// Turns what the searches found into derivations.
#pragma once

#include "explain/ambiguity.hpp"

namespace anoa {

struct Readings {
  /// Each is cut down to the part that bears on the conflict.
  std::array<Reading, 2> shown;
  /// The same, from `$accept` on.
  std::array<Reading, 2> whole;
};

Readings readings_of(SearchContext& context, const Conflict& conflict, const Ambiguity& ambiguity);

/// Both readings start with the stack `shared_path`. If that is empty, each gets its own.
Readings readings_of(SearchContext& context, const Conflict& conflict, const Path& shared_path);

}  // namespace anoa
