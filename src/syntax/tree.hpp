// A grammar file as written. It points into its `SourceFile`, and nothing in it is looked up yet.
#pragma once

#include <variant>
#include <vector>

#include "syntax/code.hpp"
#include "syntax/directive.hpp"
#include "syntax/token.hpp"

namespace anoa {

/// One symbol of `%token`, `%nterm`, `%type` or a precedence directive.
struct SymbolEntry {
  Token tag;
  Token symbol;
  Token code;
  Token alias;
};

/// A directive and its operands, in the shape that its `DirectiveSyntax` gives.
struct Declaration {
  Directive directive;
  Token keyword;
  Span span;
  std::vector<Token> operands;
  std::vector<SymbolEntry> entries;
};

/// A symbol, an action or a predicate on the right side of a rule.
struct Element {
  Token token;
  Token name;  // [name]
  Token tag;   // <type>, before a mid-rule action
};

struct Alternative {
  Token lhs;
  Token lhs_name;
  Span span;
  std::vector<Element> elements;
  std::vector<Declaration> modifiers;  // %prec, %empty and the like.
};

struct Prologue {
  Token code;
};

using Statement = std::variant<Declaration, Alternative, Prologue>;

struct SyntaxTree {
  Dialect dialect = Dialect::c_family;
  std::vector<Statement> statements;  // In the order of the file.
  Token epilogue;
  std::vector<std::uint32_t> sigils;  // The offsets of `$` and `@` in code, in increasing order.
};

}  // namespace anoa
