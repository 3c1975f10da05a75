// How a grammar file is read: its spelling, and the points on which its meaning depends on its
// language or on the generator that it was written for. The defaults are Bison's.
#pragma once

#include "lower/lowered.hpp"
#include "syntax/notation.hpp"
#include "target/value_forms.hpp"

namespace anoa {

struct SymbolRules {
  /// The code of the token `error`. Tokens that are given no code count up from it.
  std::int32_t error_code = 256;
  /// If set, each named token in turn takes the next code from here, even if it has its own.
  std::optional<std::int32_t> first_named_code;
  /// Symbols are numbered by their first mention, and not by their `%token` or `%nterm`.
  bool numbers_by_first_mention = false;
  bool allows_same_type_twice = false;
  /// Reports name a character as it was first written, and not in one standard way.
  bool keeps_spelling_of_characters = false;
  /// A token may get another code, two tokens may share one, and a character may get two
  /// precedences.
  bool tolerates_redeclaration = false;
  /// A grammar that declares YYEOF, YYerror or YYUNDEF gets a symbol of its own by that name.
  bool releases_reserved_names = false;
  /// Further names for the end of input and for the undefined token.
  std::string_view end_name = {};
  std::string_view undefined_name = {};
  bool allows_token_as_start = false;
  /// `%error` may name symbols that the grammar does not have.
  bool allows_unknown_examples = false;
};

struct ActionRules {
  enum class Typing : std::uint8_t {
    by_tags_or_union,  // Once there is a tag or a `%union`, each value needs a type.
    by_tags,           // With a `%union` alone, an action names the fields itself.
    optional,
  };

  Typing typing = Typing::by_tags_or_union;
  /// An `@` that names no symbol is the language's own, and draws no message.
  bool has_at_sign = false;
  /// A symbol with no type has no value, even in a grammar with no types at all.
  bool has_only_typed_values = false;
  /// `$name@2` is the second symbol of that name.
  bool counts_names = false;
  /// `$name` is the first such symbol of the right side, whatever letters its name has.
  bool names_first_operand = false;
  /// The actions of useless rules go into the parser too.
  bool keeps_useless_actions = false;
  /// A parameter is declared as `name type`, and not as in C.
  bool names_parameters_first = false;
  /// What may follow `%code`, separated by spaces.
  std::string_view code_qualifiers = "requires provides top pre-printer post-printer";
  const ValueForms* forms = &kPlainValueForms;
  const ValueForms* forms_of_variants = &kPlainValueForms;  // With `api.value.type variant`.
};

struct Dialect {
  Notation notation;
  SymbolRules symbols = {};
  ActionRules actions = {};
  /// Makes the lowered grammar mean by Bison's rules what it means in this dialect.
  void (*adjust)(LoweredGrammar& grammar) = nullptr;
};

}  // namespace anoa
