// A `%define` variable. Its description drives its checking, its help and its reference page.
#pragma once

#include <cstdint>
#include <string_view>

namespace anoa {

/// How a value was written: bare, in braces or in quotes.
enum class ValueForm : std::uint8_t { keyword, code, string };

struct Variable {
  /// A boolean is true when given no value. A `mixed` one takes its keywords or a value in `form`.
  enum class Kind : std::uint8_t { boolean, choice, any, mixed };
  /// Whether every skeleton honours it, or only those that list it.
  enum class Scope : std::uint8_t { all, listed };

  std::string_view name;
  Kind kind;
  ValueForm form;
  std::string_view keywords;  // Separated by spaces.
  std::string_view fallback;
  Scope scope;
  std::string_view summary;
  std::string_view old_name = {};  // It still works, with a warning.
};

}  // namespace anoa
