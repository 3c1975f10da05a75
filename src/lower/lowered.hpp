// A grammar file as plain rules: each has one left side, a flat right side, and at most one action,
// at its end. Each piece of shorthand has become a nonterminal. Symbols are still tokens, and
// nothing is numbered. It points into its `SyntaxTree`.
#pragma once

#include <string>

#include "base/id.hpp"
#include "syntax/tree.hpp"

namespace anoa {

/// Why a rule exists.
struct Origin {
  enum class Kind : std::uint8_t {
    written,         // `span` is the alternative itself.
    midrule_action,  // `span` is the alternative that holds the action.
    shorthand,       // `span` is an alternative of a group, or of a rule with parameters.
    library,         // `span` is the first call or suffix that asks for it.
    start,           // A rule of `$accept`; `span` is where its start symbol is named.
  };

  Kind kind = Kind::written;
  Span span;
};

using LoweredId = Id<struct LoweredTag>;

using InstanceId = Id<struct InstanceTag>;

/// What stands at one place of a right side.
struct Operand {
  Token token;        // A symbol, or a mid-rule action. For an instance, only its span.
  Token name;         // [name]
  LoweredId midrule;  // The rule of that action.
  InstanceId instance;
  std::string_view spelling;  // What an action calls it if it has no `name`.
};

struct ParameterValue {
  std::string_view parameter;
  Operand argument;
};
using ParameterValues = std::vector<ParameterValue>;

/// When the alternatives of a nonterminal are written out in the rules that use it.
enum class Inlining : std::uint8_t { never, on_conflict, always };

/// The nonterminal that a group, or a call with certain arguments, stands for.
struct Instance {
  /// How its value comes from those of `sources`, unless it has a `tag`.
  enum class Value : std::uint8_t { same, optional, list };

  std::string name;  // As it was first written: `statement*`.
  Span span;
  Inlining inlining = Inlining::never;
  Value value = Value::same;
  std::vector<Operand> sources;
  Token tag;
  ParameterValues tag_bindings;  // What the parameters that `tag` may name stand for,
  ParameterValues bindings;      // and those that its rules may name.
};

/// The action that a rule of shorthand gets, in a language that has such values.
struct Recipe {
  enum class Kind : std::uint8_t { none, pass, absent, present, empty_list, singleton, append };

  Kind kind = Kind::none;
  std::uint32_t operand = 0;  // The symbol whose value it takes in, from 1.
};

struct LoweredRule {
  struct Modifier {
    const Declaration* declaration;
    std::size_t position;  // How many operands stand before it.
  };

  Origin origin;
  Span span;
  Token lhs;  // None for a mid-rule action, a group or a rule of the library.
  Token lhs_name;
  InstanceId instance;       // If there is one, it is the left side.
  ParameterValues bindings;  // What the parameters stand for in `modifiers`.
  Recipe recipe;
  std::vector<Operand> rhs;
  Token action;
  Token type;  // The <type> before the action.
  std::vector<Modifier> modifiers;
  /// The rule whose symbols the action can name: this one, or the one around a mid-rule action.
  LoweredId holder;
  std::uint32_t depth = 0;  // How many of those stand before the action.
  bool is_damaged = false;  // A syntax error has cut its alternative short.
};

struct LoweredGrammar {
  /// A `LoweredId` here is no mid-rule action. A `RuleDefinition` has no parameters, and follows
  /// its rules.
  using Item = std::variant<const Declaration*, const RuleDefinition*, const Prologue*,
                            const Epilogue*, LoweredId>;

  std::vector<Item> items;  // In the order of the file, and then those of `%rule` and shorthand.
  IdVector<InstanceId, Instance> instances;
  /// In the order of their final numbers: the mid-rule actions of a rule come before it.
  IdVector<LoweredId, LoweredRule> rules;
};

}  // namespace anoa
