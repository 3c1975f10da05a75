// What the Unicode Character Database says of code points.
#pragma once

#include <optional>
#include <string_view>

#include "pattern/code_points.hpp"

namespace anoa {

/// A general category, a script or one of some binary properties: "Lu", "Greek", "XID_Start".
/// Letter case, blanks, '-' and '_' do not count (UAX #44, LM3).
std::optional<CodePoints> unicode_property(std::string_view name);
/// Empty if no property has a name much like it.
std::string_view closest_unicode_property(std::string_view name);

/// With the upper and the lower case of each letter, where that is one code point.
CodePoints in_any_case(const CodePoints& set);

}  // namespace anoa
