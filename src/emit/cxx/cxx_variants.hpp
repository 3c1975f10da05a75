// The code that `api.value.type variant` needs for each type, token and rule.
#pragma once

#include "codegen/template.hpp"
#include "emit/c_family/c_names.hpp"
#include "emit/c_family/c_rules.hpp"

namespace anoa {

class Variants {
 public:
  Variants(const Job& job, const CNames& names);

  /// The writers refer to this object and to `bindings`.
  void bind(Bindings& bindings) const;
  /// All but its `spell`.
  RuleStyle rule_style() const;

 private:
  using Type = Id<struct TypeTag>;

  /// The name of the parser class's typedef.
  static std::string alias(Type type);
  Type result_type(Rule rule) const;
  /// Whether a rule that has no action passes on the value of its first symbol.
  bool passes_first_value(Rule rule) const;
  void write_cases(Output& out) const;
  void write_constructors(Output& out, Bindings& bindings) const;
  void write_makers(Output& out, Bindings& bindings) const;
  static void bind_type(Type type, Bindings& bindings);
  void prepare(Output& out, Rule rule) const;
  void conclude(Output& out, Rule rule) const;

  const Job& job_;
  const CNames& names_;
  /// In lalr1.cc, the `%destructor` of a variant runs whenever its symbol ends, in reductions too.
  bool clear_runs_destructors_;
  IdVector<Type, std::string_view> spellings_;
  IdVector<Symbol, Type> types_;
  Jagged<Type, Symbol> symbols_;
};

}  // namespace anoa
