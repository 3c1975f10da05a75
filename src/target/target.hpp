// All that the front end needs to know of a language. Each language describes itself in its own
// folder of `emit/`, and the front end names none.
#pragma once

#include <span>
#include <string>
#include <utility>

#include "target/dialect.hpp"
#include "target/variable.hpp"

namespace anoa {

/// A kind of parser in a language. The word is Bison's.
struct Skeleton {
  std::string_view name;  // As `%skeleton` gives it.
  /// The variables that it honours beside those of its language, separated by spaces.
  std::string_view variables;
  bool is_generalized = false;
  bool has_variants = false;
  bool has_several_starts = false;
};

struct Target {
  std::string_view name;       // As `%language` gives it, in lower case: "c++".
  std::string_view title;      // For messages: "C++".
  std::string_view extension;  // ".cc"
  Dialect dialect;
  /// The first deterministic one is the default, and the first generalized one that of GLR.
  std::span<const Skeleton> skeletons;
  /// Those of the directives in `kOptionalDirectives` that it honours. A target that honours
  /// `%header` has Bison's file names, and one that honours `%dprec` takes predicates too.
  std::span<const Directive> directives;
  /// The variables of `Variable::Scope::listed` that all its skeletons honour, separated by spaces.
  std::string_view variables;
  /// Those that no other language knows. Its back end reads them from `Settings::variables`.
  std::span<const Variable> own_variables = {};
  /// Whether a text can start the names in a parser. Null: that is left to the compiler.
  bool (*is_prefix)(std::string_view text) = nullptr;
  bool has_custom_errors = false;  // `parse.error custom`
  bool always_uses_labels = false;
  bool has_only_unions = false;  // `api.value.type` can be nothing else.

  bool honours(Directive directive) const;
  bool honours(const Variable& variable, const Skeleton& skeleton) const;
};

inline constexpr auto kOptionalDirectives = std::to_array<Directive>(
    {Directive::destructor, Directive::dprec, Directive::header, Directive::initial_action,
     Directive::lex_param, Directive::merge, Directive::name_prefix, Directive::param,
     Directive::parse_param, Directive::printer, Directive::union_});

/// The first is the default.
using Targets = std::span<const Target* const>;

/// `name` may be in either case. Null if there is none.
const Target* find_target(Targets targets, std::string_view name);

/// The skeleton of that name and its language. Both are null if there is none.
std::pair<const Target*, const Skeleton*> find_skeleton(Targets targets, std::string_view name);

/// For messages: "c, c++, go or python".
std::string list_targets(Targets targets);
/// The same for all skeletons, or for those that have `ability`.
std::string list_skeletons(Targets targets, bool Skeleton::* ability = nullptr);

}  // namespace anoa
