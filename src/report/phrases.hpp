// Pieces of text that the reports share.
#pragma once

#include <string>

#include "front/spec.hpp"
#include "lr/policy.hpp"

namespace anoa {

/// "calc.y:12"
std::string place_of(const Spec& spec, Rule rule);

/// A line with the item, and where its rule stands.
std::string item_line(const Spec& spec, Item item);

/// The names, with "•" before the one at `position`.
std::string with_dot(const Grammar& grammar, std::span<const Terminal> tokens,
                     std::size_t position);

/// A list is cut to this many.
inline constexpr std::size_t kMostListed = 8;

/// "a, b and c", or "a, b and 7 more".
std::string some_of(std::vector<std::string> names);

/// A line for each row, with its cells lined up.
std::string in_columns(std::span<const std::vector<std::string>> rows);

}  // namespace anoa
