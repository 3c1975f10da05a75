#include "pack/packed_table.hpp"

#include "pack/columns.hpp"
#include "pack/rows.hpp"
#include "pack/state_codes.hpp"

namespace anoa {

PackedAction PackedTable::action(StateCode code, Terminal terminal) const {
  if (code < slot_count) return slot_rules[code] ? code_count + code : error_action();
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

PackedTable pack(const Table& table) {
  PackedTable packed;
  assign_state_codes(table, packed);
  pack_rows(table, packed);
  pack_columns(table, packed);
  return packed;
}

}  // namespace anoa
