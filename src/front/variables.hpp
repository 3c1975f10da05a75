// The `%define` variables. One table drives their checking, their help and their reference page.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "front/backend.hpp"
#include "source/diagnostics.hpp"

namespace anoa {

/// How a value was written: bare, in braces or in quotes.
enum class ValueForm : std::uint8_t { keyword, code, string };

struct Variable {
  /// A boolean is true when given no value. A `mixed` one takes its keywords or a value in `form`.
  enum class Kind : std::uint8_t { boolean, choice, any, mixed };

  std::string_view name;
  Kind kind;
  ValueForm form;
  std::string_view keywords;  // Separated by spaces.
  std::string_view fallback;
  std::uint8_t backends;  // A bit for each `Backend` that honours it.
  std::string_view summary;

  bool applies_to(Backend backend) const {
    return ((backends >> static_cast<unsigned>(backend)) & 1U) != 0;
  }
};

std::span<const Variable> all_variables();

struct Definition {
  enum class Origin : std::uint8_t { grammar, command_line, forced };

  std::string name;
  std::string value;
  ValueForm form = ValueForm::keyword;
  Span span = Span::command_line();
  Origin origin = Origin::grammar;
};

/// Reads the argument of -D or -F: NAME, NAME=VALUE, NAME={VALUE} or NAME="VALUE".
Definition parse_definition(std::string_view argument, Definition::Origin origin);

class Variables {
 public:
  /// Accepts old names too. Reports unknown names, bad values and a second, different value.
  void define(Definition definition, Diagnostics& diagnostics);
  /// Gives `name` a value unless it has one.
  void imply(std::string_view name, std::string_view value, Span span = {});
  /// Reports the variables that `backend` does not honour.
  void check_backend(Backend backend, Diagnostics& diagnostics) const;

  const Definition* find(std::string_view name) const;
  /// The value given, or else the default.
  std::string_view operator[](std::string_view name) const;
  bool flag(std::string_view name) const { return (*this)[name] != "false"; }

 private:
  std::map<std::string, Definition, std::less<>> definitions_;
};

}  // namespace anoa
