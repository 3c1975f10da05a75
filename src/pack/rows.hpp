// Packs the actions.
#pragma once

#include "pack/packed_table.hpp"

namespace anoa {

/// Fills in `rows`, `entries` and `splits`, once the states have their codes.
void pack_rows(const Table& table, PackedTable& packed, std::size_t entries_for_patterns);

}  // namespace anoa
