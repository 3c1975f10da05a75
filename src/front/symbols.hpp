// The symbols of a grammar file, from their first mention to their final numbers.
#pragma once

#include <deque>
#include <string>
#include <unordered_map>

#include "front/spec.hpp"

namespace anoa {

/// A symbol while the file is being read. A name and its alias may yet turn out to be one.
using Draft = Id<struct DraftTag>;

struct SymbolDraft {
  enum class Class : std::uint8_t { unknown, terminal, nonterminal };

  SymbolInfo info;
  std::string_view name;  // As reports give it: the alias, if there is one.
  Class symbol_class = Class::unknown;
  Precedence precedence;
  /// Symbols are numbered by where they are declared, or else by where they first appear.
  std::uint32_t rank = 0;
  std::optional<Span> declaration;  // By `%token` or `%nterm`.
  Span type_span;
  bool has_alias = false;
  bool has_rules = false;
  bool is_midrule = false;
  bool used_in_rules = false;
  Draft merged_into;
};

/// The final symbols, terminals first, and the number of each draft.
struct NumberedSymbols {
  IdVector<Symbol, Draft> drafts;
  IdVector<Draft, Symbol> numbers;
  std::size_t terminal_count = 0;
};

class SymbolTable {
 public:
  static constexpr Draft kEnd{0};
  static constexpr Draft kError{1};
  static constexpr Draft kUndefined{2};
  static constexpr Draft kAcceptDraft{3};

  SymbolTable(Dialect dialect, Diagnostics& diagnostics);

  /// Lets the grammar have a symbol of its own called `name`, if that is YYEOF or the like.
  void release_reserved_name(std::string_view name);
  /// The symbol that `token` names, made if it is new.
  Draft mention(const Token& token);
  /// A symbol that the user cannot name.
  Draft invent(std::string name, SymbolDraft::Class symbol_class, Span span);
  /// Takes in `%token`, `%nterm`, `%type` or a precedence directive.
  void declare(const Declaration& declaration);
  /// Reports a symbol that is already of the other class.
  void classify(Draft id, SymbolDraft::Class symbol_class, Span span);
  void set_type(Draft id, const Token& tag);
  void rename(Draft id, std::string name) {
    (*this)[id].name = names_.emplace_back(std::move(name));
  }

  SymbolDraft& operator[](Draft id) { return drafts_[representative(id)]; }
  const SymbolDraft& operator[](Draft id) const { return drafts_[representative(id)]; }
  Draft representative(Draft id) const;
  /// The drafts that were not merged into another.
  std::vector<Draft> all() const;
  bool has_types() const { return has_types_; }

  /// Reports undefined symbols, numbers all of them, and gives each terminal its code.
  NumberedSymbols number(const Variables& variables);

 private:
  void declare_entry(const Declaration& declaration, const SymbolEntry& entry);
  void set_code(Draft id, const Token& code);
  void set_alias(Draft id, const Token& alias);
  void set_precedence(Draft id, Precedence precedence, Span span);
  void merge(Draft from, Draft into);
  /// A warning if the fault is `tolerated`, and otherwise an error.
  Diagnostic& tolerate_if(bool tolerated, Span span, std::string message);
  void check_defined();
  void assign_codes(const NumberedSymbols& numbered);
  void assign_go_codes(const NumberedSymbols& numbered);

  Dialect dialect_;
  Diagnostics& diagnostics_;
  IdVector<Draft, SymbolDraft> drafts_;
  std::unordered_map<std::string_view, Draft> by_name_;
  std::deque<std::string> names_;  // Those that are not in the source.
  std::uint32_t precedence_levels_ = 0;
  bool has_types_ = false;
};

}  // namespace anoa
