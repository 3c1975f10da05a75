// A grammar file as plain rules: each has one left side, a flat right side, and at most one action,
// at its end. Symbols are still tokens, and nothing is numbered. It points into its `SyntaxTree`.
#pragma once

#include "base/id.hpp"
#include "syntax/tree.hpp"

namespace anoa {

/// Why a rule exists.
struct Origin {
  enum class Kind : std::uint8_t {
    written,         // `span` is the alternative itself.
    midrule_action,  // `span` is the alternative that holds the action.
    start,           // A rule of `$accept`; `span` is where its start symbol is named.
  };

  Kind kind = Kind::written;
  Span span;
};

using LoweredId = Id<struct LoweredTag>;

struct LoweredRule {
  struct Operand {
    Token token;        // A symbol, or a mid-rule action.
    Token name;         // [name]
    LoweredId midrule;  // The rule of that action.
  };
  struct Modifier {
    const Declaration* declaration;
    std::size_t position;  // How many operands stand before it.
  };

  Origin origin;
  Span span;
  Token lhs;  // None for a mid-rule action.
  Token lhs_name;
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
  /// A `LoweredId` here is that of a written rule.
  using Item = std::variant<const Declaration*, const Prologue*, const Epilogue*, LoweredId>;

  std::vector<Item> items;  // In the order of the file.
  /// In the order of their final numbers: the mid-rule actions of a rule come before it.
  IdVector<LoweredId, LoweredRule> rules;
};

LoweredGrammar lower(const SyntaxTree& tree);

}  // namespace anoa
