// The user's Python, made fit for its place in a module.
#pragma once

#include <string>
#include <string_view>

namespace anoa {

/// `text` in double quotes, as Python reads it back. A byte that is not UTF-8 becomes U+FFFD.
std::string python_string(std::string_view text);

/// Whole lines, as many as `code` has less those that are empty at its end, with its outermost
/// statements at `indent`. Strings and lines that continue a statement stay as they are.
std::string reindented(std::string_view code, std::size_t indent);

}  // namespace anoa
