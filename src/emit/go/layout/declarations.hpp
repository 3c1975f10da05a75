// The names that a piece of Go code declares.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace anoa::golayout {

struct DeclaredName {
  enum class Kind : std::uint8_t {
    package,
    import,
    likely_import,  // The last part of a long import path, which the package need not be called.
    type,
    value,  // A constant, a variable or a function.
  };

  Kind kind;
  std::string_view name;  // Points into the code.
};

/// Those outside all functions, without methods. None if the code cannot be scanned.
std::vector<DeclaredName> top_level_names(std::string_view code);

/// Whether `fields`, the inside of a struct, has one called `name`.
bool has_field(std::string_view fields, std::string_view name);

/// The type of that field, as it is written. Empty if there is no such field.
std::string_view type_of_field(std::string_view fields, std::string_view name);

}  // namespace anoa::golayout
