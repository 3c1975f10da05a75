// A context-free grammar with precedence, and nothing else: no code, types or source positions.
//
// The grammar is augmented. Terminal 0 is the end of input, and the rules of nonterminal 0, one for
// each start symbol, come first and end with it. Symbols are numbered terminals first.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/bits.hpp"
#include "base/id.hpp"
#include "base/jagged.hpp"

namespace anoa {

using Terminal = Id<struct TerminalTag>;
using Nonterminal = Id<struct NonterminalTag>;
using Symbol = Id<struct SymbolTag>;
using Rule = Id<struct RuleTag>;
/// A rule with a dot. `item + 1` has the dot one symbol further right.
using Item = Id<struct ItemTag>;

using TerminalSet = BitSet<Terminal>;
using TerminalView = BitView<Terminal>;

inline constexpr Terminal kEndOfInput{0};
inline constexpr Terminal kErrorToken{1};
inline constexpr Terminal kUndefinedToken{2};
inline constexpr std::size_t kBuiltInTerminals = 3;
inline constexpr Nonterminal kAccept{0};

/// `unspecified` is `%precedence`: a tie stays a conflict.
enum class Associativity : std::uint8_t { unspecified, left, right, nonassoc };

struct Precedence {
  std::uint32_t level = 0;  // Higher binds tighter; 0 is no precedence.
  Associativity associativity = Associativity::unspecified;
};

struct Production {
  Nonterminal lhs;
  std::vector<Symbol> rhs;
  Terminal precedence_of = {};  // The terminal that lends the rule its precedence, if any.
};

/// What a grammar is made from.
struct GrammarDefinition {
  IdVector<Symbol, std::string> names;
  IdVector<Terminal, Precedence> precedences;  // One for each terminal.
  IdVector<Rule, Production> productions;
};

class Grammar {
 public:
  explicit Grammar(GrammarDefinition definition);
  const GrammarDefinition& definition() const { return definition_; }

  std::size_t terminal_count() const { return definition_.precedences.size(); }
  std::size_t nonterminal_count() const { return symbol_count() - terminal_count(); }
  std::size_t symbol_count() const { return definition_.names.size(); }
  std::size_t rule_count() const { return definition_.productions.size(); }
  std::size_t item_count() const { return next_.size(); }
  IdRange<Terminal> terminals() const { return IdRange<Terminal>(terminal_count()); }
  IdRange<Nonterminal> nonterminals() const { return IdRange<Nonterminal>(nonterminal_count()); }
  IdRange<Symbol> symbols() const { return IdRange<Symbol>(symbol_count()); }
  IdRange<Rule> rules() const { return IdRange<Rule>(rule_count()); }

  bool is_terminal(Symbol symbol) const { return symbol.index() < terminal_count(); }
  bool is_nonterminal(Symbol symbol) const { return symbol && !is_terminal(symbol); }
  Terminal terminal(Symbol symbol) const {
    return is_terminal(symbol) ? Terminal(symbol.index()) : Terminal();
  }
  Nonterminal nonterminal(Symbol symbol) const {
    return is_nonterminal(symbol) ? Nonterminal(symbol.index() - terminal_count()) : Nonterminal();
  }
  static Symbol symbol(Terminal terminal) { return Symbol(terminal.index()); }
  Symbol symbol(Nonterminal nonterminal) const {
    return Symbol(terminal_count() + nonterminal.index());
  }

  const std::string& name(Symbol symbol) const { return definition_.names[symbol]; }
  const std::string& name(Terminal terminal) const { return name(symbol(terminal)); }
  const std::string& name(Nonterminal nonterminal) const { return name(symbol(nonterminal)); }

  Precedence precedence(Terminal terminal) const { return definition_.precedences[terminal]; }
  Terminal precedence_of(Rule rule) const { return definition_.productions[rule].precedence_of; }
  Precedence precedence(Rule rule) const {
    return precedence_of(rule) ? precedence(precedence_of(rule)) : Precedence();
  }

  Nonterminal lhs(Rule rule) const { return definition_.productions[rule].lhs; }
  std::span<const Symbol> rhs(Rule rule) const { return definition_.productions[rule].rhs; }
  std::size_t length(Rule rule) const { return rhs(rule).size(); }
  std::span<const Rule> rules_of(Nonterminal nonterminal) const { return rules_of_[nonterminal]; }
  bool accepts(Rule rule) const { return lhs(rule) == kAccept; }

  Item first_item(Rule rule) const { return first_item_[rule]; }
  Item last_item(Rule rule) const { return first_item(rule) + length(rule); }
  Rule rule(Item item) const { return rule_[item]; }
  std::size_t dot(Item item) const { return item.index() - first_item(rule(item)).index(); }
  /// The symbol after the dot; none if the item is complete.
  Symbol next(Item item) const { return next_[item]; }
  std::span<const Symbol> rest(Item item) const { return rhs(rule(item)).subspan(dot(item)); }

  bool nullable(Symbol symbol) const { return nullable_[symbol]; }
  /// Whether all that follows the dot can derive the empty string.
  bool nullable_rest(Item item) const { return nullable_rest_[item]; }

 private:
  GrammarDefinition definition_;
  Jagged<Nonterminal, Rule> rules_of_;
  IdVector<Rule, Item> first_item_;
  IdVector<Item, Rule> rule_;
  IdVector<Item, Symbol> next_;
  IdVector<Symbol, bool> nullable_;
  IdVector<Item, bool> nullable_rest_;
};

/// The symbols that derive a string of `known` symbols, those included.
IdVector<Symbol, bool> symbols_deriving(const Grammar& grammar, IdVector<Symbol, bool> known);

/// "exp: exp '+' exp"
std::string describe(const Grammar& grammar, Rule rule);
/// "exp: exp . '+' exp"
std::string describe(const Grammar& grammar, Item item);

}  // namespace anoa
