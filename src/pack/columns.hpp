// Packs the gotos.
#pragma once

#include "pack/packed_table.hpp"

namespace anoa {

/// Fills in `columns` and `gotos`, once the states have their codes.
void pack_columns(const Table& table, PackedTable& packed);

}  // namespace anoa
