// The names in a Go parser: the skeleton's, the tokens' and those of the user's code.
//
// The skeleton declares only names that goyacc's parsers declare too, and needs only predeclared
// names that they need. So it fits every package that goyacc's output fits.
#pragma once

#include <map>
#include <set>
#include <string>

#include "emit/go/layout/declarations.hpp"
#include "front/spec.hpp"

namespace anoa {

class GoNames {
 public:
  explicit GoNames(const Spec& spec);

  /// The skeleton's `text` with each name that starts with yy spelled as this parser has it.
  std::string spell(std::string_view text) const;
  /// The name of a token's constant. Empty if it has none.
  std::string constant(Terminal token) const;
  /// `type`, such as "uint8", or else "int" if the grammar has taken that name.
  std::string_view integer_type(std::string_view type) const;
  /// Whether the skeleton is to declare yySymType.
  bool defines_values() const { return defines_values_; }

  /// Reports the names that must clash, each at its place in the grammar.
  void check(Diagnostics& diagnostics) const;

 private:
  bool is_taken(std::string_view name) const { return taken_.contains(name); }
  bool is_generated(std::string_view name) const;
  bool is_needed(std::string_view name) const;
  Span span_of(const golayout::DeclaredName& declared) const;
  void check_prefixes(Diagnostics& diagnostics) const;
  void check_constant(const std::string& name, Span span, Diagnostics& diagnostics) const;
  void check_declared(const golayout::DeclaredName& declared, Diagnostics& diagnostics) const;

  const Spec& spec_;
  std::string prefix_;
  Options::Messages messages_;
  std::string_view package_ = "main";
  std::map<std::string_view, golayout::DeclaredName> declared_;  // By the user's code.
  std::set<std::string, std::less<>> taken_;                     // Those and the constants.
  bool defines_values_;
};

}  // namespace anoa
