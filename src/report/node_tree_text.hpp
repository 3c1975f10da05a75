// The tree of `api.tree` as text. Generated parsers print the first two forms too.
#pragma once

#include <optional>

#include "run/node_tree.hpp"

namespace anoa {

enum class TreeFormat : std::uint8_t { flat, json, outline };

/// With no `text`, the input was given as tokens. The result ends in a newline.
std::string node_tree_text(const Grammar& grammar, const TreeShape& shape, const NodeTree& tree,
                           std::optional<std::string_view> text, TreeFormat format);

}  // namespace anoa
