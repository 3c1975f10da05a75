#include "pack/packed_table.hpp"

#include "pack/columns.hpp"
#include "pack/rows.hpp"
#include "pack/state_codes.hpp"

namespace anoa {

PackedAction PackedTable::action(StateCode code, Terminal terminal) const {
  if (code < slot_count) return slot_rules[code] ? code_count + code : error_action();
  if (!grid.empty()) return grid[((code - slot_count) * grid_width) + terminal.index()];
  const Row& row = rows[code - slot_count];
  for (const std::uint32_t base : {row.own, row.pattern}) {
    const Entry& entry = entries[base + terminal.index()];
    if (entry.terminal == terminal.index()) return entry.action;
  }
  return row.fallback;
}

StateCode PackedTable::goto_target(StateCode code, Nonterminal nonterminal) const {
  const Column& column = columns[nonterminal];
  return column.has_one_target ? column.target : gotos.at(column.offset + std::int64_t{code});
}

namespace {

/// A grid makes a look-up a single load. That is worth its size only while it fits well inside the
/// first-level cache.
void add_grid(const Grammar& grammar, PackedTable& packed, std::size_t most_cells) {
  const auto width = std::bit_ceil(static_cast<std::uint32_t>(grammar.terminal_count()));
  if (packed.rows.size() * width > most_cells) return;
  std::vector<PackedAction> grid(packed.rows.size() * width);
  for (StateCode row = 0; row < packed.rows.size(); ++row) {
    for (const Terminal terminal : grammar.terminals()) {
      grid[(row * width) + terminal.index()] = packed.action(packed.slot_count + row, terminal);
    }
  }
  packed.grid = std::move(grid);
  packed.grid_width = width;
}

}  // namespace

PackedTable pack(const Table& table, Thresholds thresholds) {
  PackedTable packed;
  assign_state_codes(table, packed);
  pack_rows(table, packed, thresholds.entries_for_patterns);
  add_grid(table.grammar(), packed, thresholds.cells_in_grid);
  pack_columns(table, packed);
  return packed;
}

}  // namespace anoa
