// Runs two automata together, and finds the cells where they first act differently.
#pragma once

#include <array>

#include "explain/diff/correspondence.hpp"
#include "lr/table.hpp"

namespace anoa {

/// The old table is side 0, and the new one side 1.
using TablePair = std::array<const Table*, 2>;

/// One token of an input, as each side knows it. A side that lacks it has `kUndefinedToken`.
using Letter = std::array<Terminal, 2>;

/// All tokens of both grammars. The first are those of the old one, in order.
std::vector<Letter> letters_of(const TablePair& tables, const Correspondence& same);

/// One side takes an action that the other does not.
struct Divergence {
  std::size_t side;
  State state;
  Terminal terminal;
  Action action;
  Action others;  // The other side's first action, if any.
};

/// If there is none, the two parsers make the same steps on every sentence, and reject the rest.
std::vector<Divergence> find_divergences(const TablePair& tables, const Correspondence& same);

}  // namespace anoa
