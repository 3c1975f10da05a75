// The parse table as generated parsers hold it. Every back end uses this one layout.
//
// Each state has a code, which is also the action "enter that state":
//
//   [0, slot_count)           slots: states that act without a lookahead, all by one rule. A
//                             parser switches on these, so a shift into one needs no look-up.
//                             Every rule has a slot, whether or not some state is just that.
//   [slot_count, code_count)  states that look at the next token, each with a `Row`.
//
// The action `code_count + slot` reduces by the slot's rule. Slot 0 has none and means "error".
// Actions from `code_count + slot_count` on are `splits`, which only GLR tables have.
#pragma once

#include <cstdint>
#include <vector>

#include "lr/table.hpp"

namespace anoa {

using StateCode = std::uint32_t;
using PackedAction = std::uint32_t;

struct PackedTable {
  /// Rows overlap in `entries`. An entry belongs to the row that finds its own terminal in it.
  struct Entry {
    std::uint32_t terminal;
    PackedAction action;
    bool operator==(const Entry&) const = default;
  };
  /// A row lists only where it differs from a pattern that it shares with similar rows.
  struct Row {
    std::uint32_t own;      // The action on t is at `entries[own + t]`,
    std::uint32_t pattern;  // or else at `entries[pattern + t]`,
    PackedAction fallback;  // or else this.
  };
  /// Where the gotos on one nonterminal lead. They need no check, as a parser asks for no other.
  struct Column {
    bool has_one_target = true;
    StateCode target = 0;     // That one, or else the commonest.
    std::int32_t offset = 0;  // With several, the one from `code` is `gotos[offset + code]`.
    bool reaches_slots = false;
    bool reaches_rows = false;
  };
  using Split = Id<struct SplitTag>;

  /// Slots without a rule come first, then those that accept, then those that reduce.
  StateCode first_accepting_slot = 0;
  StateCode first_reducing_slot = 0;
  StateCode slot_count = 0;
  StateCode code_count = 0;
  std::vector<Rule> slot_rules;
  std::vector<State> states;              // By code. None for a slot that is no state.
  std::vector<Symbol> accessing_symbols;  // By code.
  IdVector<State, StateCode> codes;

  std::vector<Row> rows;       // By code, less `slot_count`.
  std::vector<Entry> entries;  // Long enough for any row and any terminal.
  bool has_patterns = false;   // If not, `pattern` is always `own`.
  /// A small table has its rows written out in full as well, and parsers look only here. The action
  /// is at `(code - slot_count) * grid_width + terminal`.
  std::vector<PackedAction> grid;
  std::uint32_t grid_width = 0;  // A power of two.
  Jagged<Split, PackedAction> splits;

  IdVector<Nonterminal, Column> columns;
  std::vector<StateCode> gotos;
  Jagged<Nonterminal, StateCode> goto_sources;  // The states where each can begin, in order.

  PackedAction error_action() const { return code_count; }
  PackedAction first_split_action() const { return code_count + slot_count; }

  /// These two read the table just as a generated parser does.
  PackedAction action(StateCode code, Terminal terminal) const;
  StateCode goto_target(StateCode code, Nonterminal nonterminal) const;
};

/// The sizes at which the layout changes. Tests lower them, to reach each with small grammars.
struct Thresholds {
  std::size_t cells_in_grid = 4096;
  /// Patterns cost a second look-up, which a table that fits the first-level cache can spare.
  std::size_t entries_for_patterns = 4096;
};

PackedTable pack(const Table& table, Thresholds thresholds = {});

}  // namespace anoa
