// The symbols of a grammar file, from their first mention to their final numbers.
#pragma once

#include <deque>
#include <string>
#include <unordered_map>

#include "base/jagged.hpp"
#include "front/spec.hpp"

namespace anoa {

/// A symbol while the file is being read. A name and its alias may yet turn out to be one.
using SymbolKey = Id<struct SymbolKeyTag>;

struct SymbolDraft {
  enum class Class : std::uint8_t { unknown, terminal, nonterminal };

  SymbolInfo info;
  std::string_view name;  // As reports give it: the alias, if there is one.
  Class symbol_class = Class::unknown;
  Precedence precedence;
  /// Symbols are numbered in the order in which they are declared, or else first appear.
  std::uint32_t rank = 0;
  std::optional<Span> declaration;  // By `%token` or `%nterm`.
  Span type_span;
  std::int32_t character = 0;  // What a character token stands for, whatever its code.
  bool has_alias = false;
  bool is_caseless = false;
  bool has_rules = false;
  std::size_t midrule_number = 0;  // From 1, for the nonterminal of a mid-rule action.
  bool is_midrule_with_value = false;
  bool is_container = false;  // An option or a list of the library.
  bool used_in_rules = false;
  bool is_in_skipped_text = false;  // So what is known of it may be incomplete.
  SymbolKey merged_into;
};

/// The final symbols, terminals first, and the number of each draft.
struct NumberedSymbols {
  IdVector<Symbol, SymbolKey> drafts;
  IdVector<SymbolKey, Symbol> numbers;
  std::size_t terminal_count = 0;
};

class SymbolTable {
 public:
  static constexpr SymbolKey kEnd{0};
  static constexpr SymbolKey kError{1};
  static constexpr SymbolKey kUndefined{2};
  static constexpr SymbolKey kAcceptKey{3};

  /// With a built-in scanner, a string needs no declaration, and a token may have one in each mode.
  SymbolTable(const Dialect& dialect, bool has_scanner, Diagnostics& diagnostics);

  /// Lets the grammar have a symbol of its own called `name`, if that is YYEOF or the like.
  void release_reserved_name(std::string_view name);
  /// The symbol that `token` names, made if it is new.
  SymbolKey mention(const Token& token);
  /// The same for the left side of a rule.
  SymbolKey define_by_rule(const Token& token);
  /// None if no symbol has that name.
  SymbolKey find(std::string_view name) const;
  SymbolKey find(const Token& token) const;
  /// A symbol that the user cannot name.
  SymbolKey invent(std::string name, SymbolDraft::Class symbol_class, Span span);
  /// Takes in `%token`, `%nterm`, `%type` or a precedence directive.
  void declare(const Declaration& declaration);
  /// Reports a symbol that is already of the other class.
  void classify(SymbolKey id, SymbolDraft::Class symbol_class, Span span);
  void set_type(SymbolKey id, const Token& tag);
  /// A mid-rule action that has a value is called "@1", and one that has none "$@1".
  void give_midrule_value(SymbolKey id);

  SymbolDraft& operator[](SymbolKey id) { return drafts_[representative(id)]; }
  const SymbolDraft& operator[](SymbolKey id) const { return drafts_[representative(id)]; }
  SymbolKey representative(SymbolKey id) const;
  /// The drafts that were not merged into another.
  std::vector<SymbolKey> all() const;
  bool has_types() const { return has_types_; }

  /// Reports undefined symbols, numbers all of them, and gives each terminal its code.
  NumberedSymbols number(const Variables& variables);

 private:
  /// One name for all the ways to write a character.
  std::string proper_name(const Token& character) const;
  void declare_entry(const Declaration& declaration, const SymbolEntry& entry);
  void set_code(SymbolKey id, const Token& code);
  void set_alias(SymbolKey id, const Token& alias);
  void set_precedence(SymbolKey id, Precedence precedence, Span span);
  void merge(SymbolKey from, SymbolKey into);
  /// A warning if the fault is `tolerated`, and otherwise an error.
  Diagnostic& tolerate_if(bool tolerated, Span span, std::string message);
  void check_defined();
  void assign_codes(const NumberedSymbols& numbered);
  void assign_codes_to_names(const NumberedSymbols& numbered);

  const SymbolRules& rules_;
  bool has_wide_characters_;
  bool has_scanner_;
  Diagnostics& diagnostics_;
  IdVector<SymbolKey, SymbolDraft> drafts_;
  std::unordered_map<std::string_view, SymbolKey> by_name_;
  std::deque<std::string> names_;  // Those that are not in the source.

  std::uint32_t next_rank_ = 1;  // The built-in symbols have 0.
  std::uint32_t precedence_levels_ = 0;
  bool has_types_ = false;
};

}  // namespace anoa
