// From a grammar to its table, by any of the five methods.
#pragma once

#include <optional>
#include <string_view>

#include "lr/budget.hpp"
#include "lr/table.hpp"

namespace anoa {

enum class Method : std::uint8_t { lr0, slr, lalr, ielr, canonical };
inline constexpr Method kMethods[] = {Method::lr0, Method::slr, Method::lalr, Method::ielr,
                                      Method::canonical};

/// As `lr.type` spells it: "canonical-lr".
std::string_view keyword_of(Method method);
/// As a textbook does: "canonical LR(1)".
std::string_view title_of(Method method);

struct TableOptions {
  Method method = Method::ielr;
  Parsing parsing = Parsing::deterministic;
  DefaultReductions default_reductions = DefaultReductions::most;
  bool keep_unreachable_states = false;
  /// Without this, IELR(1) is as in the paper, and has the conflict counts of Bison's.
  bool merge_states = true;
  /// goyacc's conventions work only with LALR(1), since splitting and the verifier know only
  /// Bison's.
  Conventions conventions = Conventions::bison;
  Budget budget = {};
};

/// `grammar` has no useless rules, and outlives the table. Throws `TooManyStates`.
Table build_table(const Grammar& grammar, const TableOptions& options);

/// The table of `build_table`, before its unreachable states are removed. This differs from
/// `keep_unreachable_states`, under which fewer states may be merged.
Table build_uncut_table(const Grammar& grammar, const TableOptions& options);

/// Whether some of the table's states have the same items.
bool has_split_states(const Table& table);

}  // namespace anoa
