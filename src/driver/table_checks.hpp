// What a finished table has to tell the grammar's author.
#pragma once

#include "driver/compilation.hpp"

namespace anoa {

/// Reports conflicts against `%expect`, rules that are never reduced, precedence that settles
/// nothing, and that the default method made a difference.
void check_table(Compilation& compilation);

/// The part of that which holds the conflicts to `%expect`, or warns of them.
void check_conflict_counts(Compilation& compilation);

}  // namespace anoa
