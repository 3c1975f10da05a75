// The first step of packing: sorts the states into slots and rows.
#pragma once

#include "pack/packed_table.hpp"

namespace anoa {

/// Fills in the counts, `slot_rules`, `states` and `codes`.
void assign_state_codes(const Table& table, PackedTable& packed);

}  // namespace anoa
