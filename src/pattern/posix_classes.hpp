// The classes of POSIX, such as `[:alpha:]`, in the C locale.
#pragma once

#include <array>
#include <string_view>

namespace anoa {

struct PosixClass {
  std::string_view name;
  std::string_view ranges;  // The first and the last character of each.
};

inline constexpr auto kPosixClasses = std::to_array<PosixClass>({
    {"alnum", "09AZaz"},
    {"alpha", "AZaz"},
    {"blank", "\t\t  "},
    {"cntrl", {"\0\x1f\x7f\x7f", 4}},
    {"digit", "09"},
    {"graph", "!~"},
    {"lower", "az"},
    {"print", " ~"},
    {"punct", "!/:@[`{~"},
    {"space", "\t\r  "},
    {"upper", "AZ"},
    {"xdigit", "09AFaf"},
});

}  // namespace anoa
