// Derivations as text.
#pragma once

#include <optional>
#include <string>

#include "grammar/derivation.hpp"

namespace anoa {

/// The leaves on one line, with a bracket under them for each node. If that is wider than `width`,
/// an outline. "•" stands after `dot` leaves. Each line starts with `margin`.
std::string draw_tree(const Grammar& grammar, const Derivation& tree,
                      std::optional<std::size_t> dot, std::string_view margin, std::size_t width);

/// A line for each node, in a size that is linear in the tree's.
std::string outline_tree(const Grammar& grammar, const Derivation& tree,
                         std::optional<std::size_t> dot = {}, std::string_view margin = {},
                         LeafTexts texts = {});

}  // namespace anoa
