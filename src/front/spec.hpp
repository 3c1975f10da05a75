// A grammar file, understood: the grammar, and what its symbols and rules mean to a parser.
//
// It points into its `SourceSet`. Useless nonterminals and rules are already set aside.
#pragma once

#include <optional>
#include <ranges>
#include <string>
#include <variant>
#include <vector>

#include "front/settings.hpp"
#include "grammar/grammar.hpp"
#include "source/source_set.hpp"

namespace anoa {

/// A use of `$` or `@` in the user's code.
struct Reference {
  enum class Kind : std::uint8_t { value, location };

  Span span;
  Kind kind = Kind::value;
  bool is_result = false;  // `$$`, or the name of the left side.
  int position = 0;        // Of the right side, from 1. Zero and below reach under the rule.
  std::string_view cast;   // The tag in `$<tag>1`.
  Symbol symbol;           // Whose value it is, where that is known.
};

/// A block of the user's code, with its braces.
struct Code {
  /// Text of a source file, text that the front end has added, or a reference.
  using Fragment = std::variant<Span, std::string, Reference>;

  Span span;  // Where it is written.
  std::vector<Fragment> fragments;

 private:
  template <class Fragments>
  static auto references_in(Fragments& all) {
    return all | std::views::filter([](const Fragment& fragment) {
             return std::holds_alternative<Reference>(fragment);
           }) |
           std::views::transform(
               [](auto& fragment) -> auto& { return std::get<Reference>(fragment); });
  }

 public:
  auto references() const { return references_in(fragments); }
  auto references() { return references_in(fragments); }
};

/// A `%destructor` or `%printer`. In it, `$$` stands for any of the symbols that have it.
using Handler = Id<struct HandlerTag>;

struct SymbolInfo {
  std::string_view identifier;  // Empty for a character, a bare string or a mid-rule action.
  std::string_view type;
  Span span;
  std::int32_t code = -1;  // What the scanner returns for a terminal.
  bool is_character = false;
  bool translatable = false;  // Its alias is written _("so").
  bool built_in = false;      // The user has neither declared nor renamed it.
  Span precedence_span;
  Token label;
  Handler destructor;
  Handler printer;
};

struct RuleInfo {
  Span span;
  Origin origin;
  std::vector<Span> uses;  // Where each symbol of the right side stands.
  std::optional<Code> action;
  bool is_predicate = false;
  /// How many symbols of its rule are on the stack when the action runs.
  std::uint32_t depth = 0;
  int dprec = 0;
  std::string_view merger;
  ExpectedConflicts expectation;
  bool has_prec = false;  // Its precedence is stated, by `%prec`.

  bool is_midrule() const { return origin.kind == Origin::Kind::midrule_action; }
};

/// One of `%parse-param` and `%lex-param`.
struct Parameter {
  std::string declaration;
  std::string_view name;
};

struct CodeBlock {
  std::string_view qualifier;  // Of `%code`; empty for the plain one.
  Span span;
};

/// `%error`: the message for wherever these symbols go wrong.
struct ErrorExample {
  std::vector<std::string> symbols;
  std::string message;  // As written: a string in its quotes, or the name of one.
  Span span;
};

/// The user's code outside the rules.
struct UserCode {
  std::vector<Span> early_prologues;  // Before the first `%union`.
  std::vector<Span> late_prologues;
  std::vector<CodeBlock> blocks;
  std::vector<Span> union_members;
  std::vector<Code> initial_actions;
  std::optional<Span> epilogue;
  std::vector<Parameter> parse_parameters;
  std::vector<Parameter> lex_parameters;
  IdVector<Handler, Code> handlers;
  std::vector<ErrorExample> error_examples;
  std::vector<RuleInfo> useless_actions;  // If the dialect keeps them.
};

/// What no sentence uses. Reports list it, numbered after the rest.
struct UselessParts {
  struct Rule {
    std::string lhs;
    std::vector<std::string> rhs;
    Span span;
    Terminal prec;  // What its `%prec` names.
  };
  std::vector<std::string> nonterminals;
  std::vector<std::string_view> types;  // One for each of those.
  std::vector<Rule> rules;
  std::vector<Terminal> terminals;
};

struct Spec {
  const SourceSet* sources;
  Settings settings;
  Options options;
  Grammar grammar;
  IdVector<Symbol, SymbolInfo> symbols;
  IdVector<Rule, RuleInfo> rules;
  UserCode code;
  UselessParts useless;

  const SymbolInfo& info(Terminal terminal) const { return symbols[Grammar::symbol(terminal)]; }
  /// With several, each of the first rules is `$accept: TOKEN start $end`.
  bool has_several_starts() const { return grammar.rules_of(kAccept).size() > 1; }
};

}  // namespace anoa
