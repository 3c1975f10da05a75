// The five methods side by side.
#pragma once

#include <optional>
#include <string>

#include "lr/build.hpp"

namespace anoa {

struct MethodResult {
  Method method;
  std::optional<Table> table;   // None if it has more states than the limit.
  std::size_t differences = 0;  // The cells in which it parses otherwise than canonical LR(1).
};

/// `results` are in the order of `kMethods`, here and below.
std::optional<Method> weakest_sufficient(std::span<const MethodResult> results);

std::string comparison_summary(std::span<const MethodResult> results, std::size_t state_limit);

/// The rules, each ACTION and GOTO table, and the canonical states within each LALR(1) state.
std::string textbook_tables(const Grammar& grammar, std::span<const MethodResult> results);

}  // namespace anoa
