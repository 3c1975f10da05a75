// How a language spells the types and actions that shorthand needs.
#pragma once

#include <string_view>

namespace anoa {

/// In code, `$$` is the result, `$1` an operand, and `$^1` an operand that may be moved away. What
/// is empty, the language does not have.
struct ValueForms {
  struct Container {
    std::string_view type;    // `$T` is the type of an element.
    std::string_view empty;   // Code that makes one with no element,
    std::string_view single;  // and one with `$1`.
    std::string_view import;  // What the parser must import for it.
  };

  std::string_view assign = "$$ = $1;";
  Container option = {};
  Container flag = {};  // An option of a symbol that has no value.
  Container list = {};
  std::string_view append = {};  // The list `$1` with `$2` at its end.
  /// `$$` starts as `$1` in a rule that has an action, too.
  bool presets_result = true;
};

inline constexpr ValueForms kPlainValueForms;

}  // namespace anoa
