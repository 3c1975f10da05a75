// Turns a cell that differs into an input that shows it.
#pragma once

#include "verify/proof.hpp"

namespace anoa {

/// `goals` has the contexts in which each difference arises. After precedence has removed actions,
/// a path into one may have no input that follows it, so each candidate is run through both parsers
/// and others are tried, up to a fixed number.
void add_witnesses(Machine& table, Parsing parsing, const Shape& shape, Contexts& contexts,
                   std::span<const std::vector<Context>> goals, std::span<Difference> differences);

}  // namespace anoa
