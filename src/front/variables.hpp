// The `%define` variables. They hold text, which `Options` turns into typed values.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "source/diagnostics.hpp"
#include "target/target.hpp"

namespace anoa {

/// Those that Bison's languages share and those of each target, by name.
std::vector<const Variable*> all_variables(Targets targets);

struct Definition {
  enum class Origin : std::uint8_t { grammar, command_line, forced };

  std::string name;
  std::string value;
  ValueForm form = ValueForm::keyword;
  Span span = Span::command_line();
  Origin origin = Origin::grammar;
  const Variable* variable = nullptr;  // Once it is defined.
};

/// Reads the argument of -D or -F: NAME, NAME=VALUE, NAME={VALUE} or NAME="VALUE".
Definition parse_definition(std::string_view argument, Definition::Origin origin);

class Variables {
 public:
  explicit Variables(Targets targets) : known_(all_variables(targets)) {}

  /// Accepts old names too. Reports unknown names, bad values and a second, different value.
  void define(Definition definition, Diagnostics& diagnostics);
  /// Gives `name` a value unless it has one.
  void imply(std::string_view name, std::string_view value, Span span = {});

  const std::map<std::string, Definition, std::less<>>& definitions() const { return definitions_; }
  const Definition* find(std::string_view name) const;
  /// The value given, or else the default.
  std::string_view operator[](std::string_view name) const;
  bool flag(std::string_view name) const { return (*this)[name] != "false"; }

 private:
  const Variable* find_variable(std::string_view name) const;

  std::vector<const Variable*> known_;
  std::map<std::string, Definition, std::less<>> definitions_;
};

}  // namespace anoa
