// A grammar file, understood: the grammar, and what its symbols and rules mean to a parser.
//
// It points into its `SourceSet`. Useless nonterminals and rules are already set aside.
#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "front/settings.hpp"
#include "grammar/grammar.hpp"
#include "scan/lexicon.hpp"
#include "source/source_set.hpp"

namespace anoa {

/// A use of `$` or `@` in the user's code.
struct Reference {
  enum class Kind : std::uint8_t { value, location };
  /// Whether the value may be moved away. With `written`, the options decide.
  enum class Use : std::uint8_t { written, moved, copied };

  Span span;
  Kind kind = Kind::value;
  bool is_result = false;  // `$$`, or the name of the left side.
  int position = 0;        // Of the right side, from 1. Zero and below reach under the rule.
  std::string_view cast;   // The tag in `$<tag>1`.
  Symbol symbol;           // Whose value it is, where that is known.
  int local = 0;           // If not zero, it means that one of the rule's `locals`, from 1.
  Use use = Use::written;
};

/// A block of the user's code, with its braces.
struct Code {
  /// Text of a source file, text that the front end has added, or a reference.
  using Fragment = std::variant<Span, std::string, Reference>;

  Span span;  // Where it is written.
  std::vector<Fragment> fragments;
  bool is_added = false;  // The front end has made it, for what is written at `span`.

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

/// A `%destructor`, `%printer` or `%insert`. In it, `$$` stands for any of the symbols that have
/// it.
using Handler = Id<struct HandlerTag>;

/// Whether a token's name is an alias that is itself in quotes, as `"'nil'"` is.
inline bool has_nested_quotes(std::string_view name) {
  return name.starts_with("\"'") || name.starts_with(R"("\")");
}

struct SymbolInfo {
  std::string_view identifier;    // Empty for a character, a bare string or a mid-rule action.
  std::string_view hidden_alias;  // If `Settings::avoids_nested_quotes` has taken it for the name.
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
  Handler inserter;
  bool is_list = false;         // Of the library.
  bool is_transparent = false;  // It leaves no node in a tree.
  Inlining inlining = Inlining::never;
  bool is_shorthand = false;  // Its name is a piece of a rule, such as `"let"*`.
};

/// A value, with a location, that a rule makes of some of its symbols before its action runs.
struct Local {
  std::string_view type;
  /// The positions of those symbols. If there are none, `last` is that of the symbol before.
  int first = 1;
  int last = 0;
  std::optional<Code> preset;  // These run in turn.
  std::optional<Code> action;
};

/// What one place of a rule gives to a tree. It outlasts the writing out of that place.
struct TreePart {
  bool is_symbol = true;
  std::string list;  // The name of the list that stands there, if one does.
  std::string_view field;
};

struct RuleInfo {
  Span span;
  Origin origin;
  std::vector<Span> uses;       // Where each symbol of the right side stands.
  std::vector<TreePart> parts;  // Only with `api.tree`.
  std::optional<Code> action;
  bool is_predicate = false;
  /// How many symbols of its rule are on the stack when the action runs.
  std::uint32_t depth = 0;
  int dprec = 0;
  std::string_view merger;
  ExpectedConflicts expectation;
  bool has_prec = false;  // Its precedence is stated, by `%prec`.

  /// A rule with an action makes its locals in turn, then runs `preset`, and then the action.
  std::vector<Local> locals;
  std::optional<Code> preset;

  bool is_midrule() const { return origin.kind == Origin::Kind::midrule_action; }
  /// Whether some code reads the location of that local.
  bool locates(int local) const {
    bool is_read = false;
    for_each_reference([&](const Reference& reference) {
      is_read =
          is_read || (reference.local == local && reference.kind == Reference::Kind::location);
    });
    return is_read;
  }
  void for_each_reference(const auto& visit) { visit_references(*this, visit); }
  void for_each_reference(const auto& visit) const { visit_references(*this, visit); }

 private:
  static void visit_references(auto& rule, const auto& visit) {
    const auto visit_both = [&](auto& owner) {
      for (auto* code : {&owner.preset, &owner.action}) {
        if (!*code) continue;
        for (auto& reference : (*code)->references()) visit(reference);
      }
    };
    for (auto& local : rule.locals) visit_both(local);
    visit_both(rule);
  }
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

/// `%label` with several tokens. They are named, since symbols get their numbers later.
struct TokenSet {
  std::vector<std::string> names;
  Token label;

  std::vector<Terminal> tokens_in(const Grammar& grammar) const {
    std::vector<Terminal> tokens;
    for (const Terminal token : grammar.terminals()) {
      if (std::ranges::count(names, grammar.name(token)) > 0) tokens.push_back(token);
    }
    return tokens;
  }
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
  std::map<Span, Code> token_actions;  // By `TokenRule::action`.
  std::vector<ErrorExample> error_examples;
  std::vector<TokenSet> token_sets;
  std::vector<RuleInfo> useless_actions;  // If the dialect keeps them.
  std::set<std::string_view> imports;     // What the code that the front end has added needs.
  std::vector<std::shared_ptr<const std::string>> added_types;  // Keeps their text alive.
};

struct ValueRules {
  const ValueForms* forms = &kPlainValueForms;
  /// Actions pass values, and a symbol needs no type to have one.
  bool all_have_values = false;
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
  ValueRules values;
  std::shared_ptr<const Lexicon> lexicon;  // Null if the grammar has no patterns.

  bool has_symbols_with(Inlining inlining) const {
    return std::ranges::count(symbols, inlining, &SymbolInfo::inlining) > 0;
  }
  const SymbolInfo& info(Terminal terminal) const { return symbols[Grammar::symbol(terminal)]; }
  /// With several, each of the first rules is `$accept: TOKEN start $end`.
  bool has_several_starts() const { return grammar.rules_of(kAccept).size() > 1; }
};

}  // namespace anoa
