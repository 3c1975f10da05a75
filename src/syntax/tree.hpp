// A grammar file as written. Every byte of it is in one token or one piece of trivia, and every
// token in one statement, whatever errors the file has. Nothing in it is looked up yet. It points
// into its `SourceFile`.
#pragma once

#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "syntax/directive.hpp"
#include "syntax/token.hpp"

namespace anoa {

/// Indices into `SyntaxTree::tokens`.
struct TokenRange {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

/// A pattern, and what a match of it does: `/.../ { action } %pop %push MODE`.
struct Lexeme {
  Token pattern;  // None where a token is its own text.
  Token action;
  Token pop;
  Token push;  // The name of the mode.
};

/// One symbol of `%token`, `%nterm`, `%type`, `%external` or a precedence directive.
struct SymbolEntry {
  Token tag;
  Token symbol;
  Token code;
  Token alias;
  std::vector<Lexeme> lexemes;
};

/// A directive and its operands, in the shape that its `DirectiveSyntax` gives.
struct Declaration {
  Directive directive;
  Token keyword;
  Span span;
  std::vector<Token> operands;
  std::vector<SymbolEntry> entries;
  std::vector<Lexeme> lexemes;  // Of `%skip`.
};

struct Shorthand;

/// A symbol, an action, a predicate or a piece of shorthand on the right side of a rule.
struct Element {
  Token token;  // For shorthand: the name that is called, the '(' or the suffix.
  Token name;   // [name]
  Token tag;    // <type>, before a mid-rule action or after shorthand
  std::shared_ptr<const Shorthand> shorthand;
};

struct Alternative {
  TokenRange tokens;  // From its ':' or '|', with any ';' after it.
  Span span;          // Without those.
  std::vector<Element> elements;
  std::vector<Declaration> modifiers;  // %prec, %empty and the like.
  bool is_damaged = false;             // It has only the parts before a syntax error.
};

/// `name(A, B)`, `( A B | C )` or `A*`.
struct Shorthand {
  enum class Kind : std::uint8_t { call, group, suffix };

  Kind kind;
  Span span;
  std::vector<Element> arguments;         // Of a call. A suffix has one.
  std::vector<Alternative> alternatives;  // Of a group.
};

/// `lhs[name]: ... | ... ;`
struct RuleGroup {
  Token lhs;
  Token name;
  std::vector<Alternative> alternatives;
};

/// `%rule %inline name(A, B) <type>: ... ;`
struct RuleDefinition {
  Token inline_keyword;
  std::vector<Token> parameters;
  Token tag;
  RuleGroup group;
};

struct Prologue {
  Token code;
};

struct Epilogue {
  Token code;
};

/// The first `%%`, a `;` by itself, or the end of the file.
struct Punctuation {};

/// What the parser passed over after an error.
struct Unreadable {};

struct Statement {
  TokenRange tokens;
  std::variant<Declaration, RuleGroup, RuleDefinition, Prologue, Epilogue, Punctuation, Unreadable>
      content;
};

struct SyntaxTree {
  std::vector<Token> tokens;   // The last is `end`.
  std::vector<Trivia> trivia;  // In the order of the file, as are the others.
  std::vector<Statement> statements;
  std::vector<std::uint32_t> sigils;  // The offsets of `$` and `@` in code.
  /// The tokens of each `Unreadable`, and the rest of each damaged alternative.
  std::vector<TokenRange> skipped;
  /// Something that is never closed hides the rest of the file, or the file is no grammar at all.
  bool is_cut_short = false;
  bool has_patterns = false;

  std::span<const Token> tokens_in(TokenRange range) const {
    return std::span(tokens).subspan(range.begin, range.end - range.begin);
  }
  /// What stands between the token of that index and the one before it.
  std::span<const Trivia> trivia_before(std::uint32_t token) const;
};

/// The bytes that `source`, the tree's file, was made from.
std::string print_tree(const SyntaxTree& tree, const SourceFile& source);

}  // namespace anoa
