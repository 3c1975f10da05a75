// One state as every report shows it.
#pragma once

#include <optional>
#include <vector>

#include "lr/table.hpp"

namespace anoa {

struct StateView {
  struct ItemLine {
    Item item;
    bool in_kernel;
    /// For a completed item that needs them, less those that precedence took away.
    std::optional<std::vector<Terminal>> lookaheads;
  };
  struct ReductionLine {
    Terminal terminal;
    Rule rule;
    bool taken;  // False if it loses a conflict that precedence did not settle.
  };
  struct Settled {
    Terminal terminal;
    Decision decision;
  };

  std::vector<ItemLine> items;
  std::vector<Shift> shifts;
  std::vector<Terminal> errors;           // By `%nonassoc`.
  std::vector<ReductionLine> reductions;  // Less those that the default alone covers.
  Rule default_reduction;
  std::span<const GotoEdge> gotos;
  std::vector<Settled> settled;  // By rule, then by terminal.
};

enum class Items : std::uint8_t { kernel, all };

StateView view_state(const Table& table, State state, Items items);

/// "shift", "reduce" or "an error".
std::string_view outcome_of(const Decision& decision);
/// "%left '+'" or "'+' < '*'"
std::string reason_for(const Grammar& grammar, const StateView::Settled& settled);

}  // namespace anoa
