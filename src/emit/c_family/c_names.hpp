// The identifiers that C and C++ parsers give to the parts of a grammar.
#pragma once

#include <string>

#include "emit/c_family/c_library.hpp"
#include "emit/job.hpp"

namespace anoa {

/// What `YYSTYPE` is.
enum class ValueKind : std::uint8_t {
  none,         // The user provides it.
  integer,      // The default.
  custom,       // `api.value.type {type}`
  directive,    // `%union`
  typed_union,  // `api.value.type union`: tags are types.
  variant,      // `api.value.type variant`: likewise.
};

class CNames {
 public:
  CNames(const Job& job, Flavor flavor);

  Flavor flavor() const { return flavor_; }
  /// "yy", unless `api.prefix` or `%name-prefix` says otherwise.
  const std::string& function_prefix() const { return function_prefix_; }
  /// The same, but for `%name-prefix`, which leaves types and macros alone.
  const std::string& type_prefix() const { return type_prefix_; }
  ValueKind value_kind() const { return value_kind_; }

  /// The enumerator of a token's code; empty if it has none.
  std::string token(Terminal terminal) const;
  std::string empty_token() const;
  /// The enumerator of a symbol's number: "YYSYMBOL_exp".
  const std::string& kind(Symbol symbol) const { return kinds_[symbol]; }
  const std::string& kind_prefix() const { return kind_prefix_; }
  /// A symbol's member of a `typed_union`.
  std::string member(Symbol symbol) const;
  /// The macro that keeps a header from being read twice.
  std::string guard(std::string_view path) const;

  /// Writes the member or the object within `whole`, a `YYSTYPE`, that `reference` means.
  void write_value(Output& out, std::string_view whole, const Reference& reference) const;

 private:
  const Job& job_;
  Flavor flavor_;
  std::string function_prefix_;
  std::string type_prefix_;
  std::string token_prefix_;
  std::string kind_prefix_;
  ValueKind value_kind_;
  IdVector<Symbol, std::string> kinds_;
};

/// `text`, made safe to stand between `/*` and `*/`.
std::string comment_text(std::string_view text);

}  // namespace anoa
