// The rules with parameters that every grammar can call.
#pragma once

#include <span>

#include "lower/lowered.hpp"

namespace anoa {

struct LibraryRule {
  struct Alternative {
    /// A character for each symbol: a digit for that argument, 'S' for the rule itself, and 'H' for
    /// `helper` with the same arguments.
    std::string_view symbols;
    Recipe recipe;
  };

  std::string_view name;
  std::size_t arity;
  Inlining inlining;
  Instance::Value value;
  std::size_t source;  // The argument that the value is made of.
  std::span<const Alternative> alternatives;
  std::string_view helper = {};
};

std::span<const LibraryRule> library_rules();
/// Null if there is none.
const LibraryRule* find_library_rule(std::string_view name);
/// "option" for "?".
std::string_view rule_for_suffix(std::string_view suffix);

}  // namespace anoa
