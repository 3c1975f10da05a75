// A DFA's rows in little space, for scanners that look their moves up.
#pragma once

#include "pattern/dfa.hpp"

namespace anoa {

/// A state lists only the cells in which it differs from its model, a full row that similar states
/// share. The lists overlap in one array, as in Tarjan and Yao, "Storing a sparse table", 1979.
struct PackedDfa {
  struct Row {
    std::uint32_t model;  // Where it starts in `models`.
    std::uint32_t base;   // Where the state's cell for the first class would be in `cells`.
  };
  struct Cell {
    DfaState owner = kDeadState;
    DfaState target = kDeadState;
  };

  IdVector<DfaState, Row> rows;
  std::vector<DfaState> models;
  std::vector<Cell> cells;

  DfaState next(DfaState state, ByteClass on) const {
    const Cell cell = cells[rows[state].base + on.index()];
    return cell.owner == state ? cell.target : models[rows[state].model + on.index()];
  }
};

PackedDfa pack_dfa(const Dfa& dfa, const ByteClasses& classes);

}  // namespace anoa
