// Collects what a grammar says of its built-in scanner.
#pragma once

#include "front/symbols.hpp"
#include "scan/build_lexicon.hpp"

namespace anoa {

class ScannerDeclarations {
 public:
  /// Modes end at `rules_offset`, which is that of the first `%%`.
  ScannerDeclarations(SymbolTable& symbols, const Dialect& dialect, std::uint32_t rules_offset,
                      Diagnostics& diagnostics);

  /// False if the declaration is none of the scanner's. It comes after `SymbolTable::declare`.
  bool take(const Declaration& declaration);
  /// Reports the declarations that need a scanner, for a grammar that has no pattern.
  void refuse_all() const;
  /// Adds the tokens that are their own text, and warns of those that nothing matches.
  LexiconDraft draft(const NumberedSymbols& numbered, const Options& options);

 private:
  struct Entry {
    SymbolKey symbol;  // None for skipped text.
    Lexeme lexeme;
    std::vector<Mode> modes;
  };
  struct Pair {
    SymbolKey first;
    SymbolKey second;
    Span span;
  };

  std::vector<Mode> modes_at(Span span) const;
  void enter_modes(const Declaration& declaration);
  void define_pattern(const Token& name, const Token& pattern);
  SymbolKey token_named(const Token& name);
  void add_pairs(const Declaration& declaration);
  void add_literals();
  std::optional<std::string> text_of(SymbolKey key) const;
  std::optional<TokenRule> rule_of(const Entry& entry, const NumberedSymbols& numbered,
                                   const Options& options) const;
  Mode mode_named(const Token& name) const;
  void check_tokens(const LexiconDraft& draft, const NumberedSymbols& numbered) const;

  SymbolTable& symbols_;
  const Dialect& dialect_;
  std::uint32_t rules_offset_;
  Diagnostics& diagnostics_;
  IdVector<Mode, Token> modes_;
  std::vector<Mode> current_modes_{kInitialMode};
  PatternReader::Definitions definitions_;
  std::vector<Entry> entries_;
  std::vector<std::pair<SymbolKey, Span>> caseless_;
  std::vector<SymbolKey> externals_;
  std::vector<Pair> preferences_;
  std::vector<Pair> fallbacks_;
  std::vector<Token> keywords_;  // Of the declarations that need a scanner.
};

}  // namespace anoa
