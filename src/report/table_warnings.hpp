// What a finished table has to tell the grammar's author.
#pragma once

#include "front/spec.hpp"
#include "lr/build.hpp"

namespace anoa {

/// Reports conflicts against `%expect`, rules that are never reduced, precedence that settles
/// nothing, and that the default method made a difference. `options` are those of `table`.
void check_table(const Spec& spec, const Table& table, const TableOptions& options,
                 Diagnostics& diagnostics);

}  // namespace anoa
