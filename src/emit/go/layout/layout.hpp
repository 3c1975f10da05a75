// Lays Go code out so that gofmt leaves it alone, with no Go installation at hand.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace anoa::golayout {

enum class Part : std::uint8_t { declarations, statements, fields };

/// A `//line` comment, with no newline, which says that the next line is the code's line `line`,
/// counted from 0. Empty if there is to be none.
using Marker = std::function<std::string(std::size_t line)>;

/// Whole lines. A statement that is no longer on its own line number gets a mark. Code that cannot
/// be parsed stays as it is, for the compiler to explain.
std::string lay_out(std::string_view code, Part part, int indent, const Marker& marker);

/// The offset just past `package NAME` and any comment on its line, if the code starts with that.
std::optional<std::size_t> end_of_package_clause(std::string_view code);

}  // namespace anoa::golayout
