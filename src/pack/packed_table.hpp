// The parse table as generated parsers hold it. Every back end uses this one layout.
//
// Each state has a code, which is also the action "enter that state":
//
//   [0, slot_count)           slots. A slot is a state that reduces by one rule whatever the next
//                             token is. Its code is a case of the parser's switch, so a shift
//                             into it needs no look-up. A rule with no such state gets a slot too.
//   [slot_count, code_count)  states that look at the next token, each with a `Row`.
//
// The action `code_count + slot` reduces by the slot's rule. Slot 0 has no rule and means "error".
// Actions from `code_count + slot_count` on are `splits`, which only GLR tables have.
#pragma once

#include <cstdint>
#include <vector>

#include "lr/table.hpp"

namespace anoa {

using StateCode = std::uint32_t;
using PackedAction = std::uint32_t;

struct PackedTable {
  /// Rows overlap in `entries`. A look-up of terminal t has hit if the entry's `terminal` is t, and
  /// otherwise has landed on an entry of another row.
  struct Entry {
    std::uint32_t terminal;
    PackedAction action;
    bool operator==(const Entry&) const = default;
  };
  /// A state's actions. Similar rows share a pattern, which is a row of their common actions, and
  /// each lists only where it differs from that.
  struct Row {
    std::uint32_t own;      // The action on t is at `entries[own + t]`,
    std::uint32_t pattern;  // or else at `entries[pattern + t]`,
    PackedAction fallback;  // or else this.
  };
  /// Where the gotos on one nonterminal lead. They need no check, since a parser never asks for a
  /// goto that does not exist.
  struct Column {
    bool has_one_target = true;
    StateCode target = 0;     // The only target, or else the commonest.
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
  /// A small table also has a grid: the uncompressed matrix of actions. Parsers then read only the
  /// grid. The action is at `(code - slot_count) * grid_width + terminal`.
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
  /// Patterns cost a second look-up, so a table that fits the first-level cache has none.
  std::size_t entries_for_patterns = 4096;
};

PackedTable pack(const Table& table, Thresholds thresholds = {});

}  // namespace anoa
