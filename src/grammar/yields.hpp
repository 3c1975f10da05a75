// The strings of terminals that symbols derive: the shortest, and random ones.
#pragma once

#include "base/random.hpp"
#include "grammar/grammar.hpp"

namespace anoa {

using Sentence = std::vector<Terminal>;

class Yields {
 public:
  /// The cost of the token `error`. It is high, so that a string has that token only if it must.
  static constexpr std::uint64_t kErrorCost = 1000;
  /// The shortest sentence of a grammar with n rules can have 2^n tokens, so lengths have a limit.
  static constexpr std::size_t kLongest = 10'000'000;

  /// `grammar` has no useless rules.
  explicit Yields(const Grammar& grammar);

  /// The length of the shortest string, in which each `error` counts as `kErrorCost`.
  std::uint64_t cost(Symbol symbol) const { return costs_[symbol]; }
  std::uint64_t cost(std::span<const Symbol> symbols) const;
  /// The rule that the shortest derivation starts with. Following these always ends.
  Rule shortest_rule(Nonterminal nonterminal) const { return shortest_rules_[nonterminal]; }
  /// Whether the rule needs more `error` tokens than its left side does.
  bool adds_error(Rule rule) const { return adds_error_[rule]; }

  /// These throw `Failure` past `kLongest`.
  void append_shortest(std::span<const Symbol> symbols, Sentence& sentence) const;
  /// Chooses up to `choices` rules freely, among those that need no `error`, and then the shortest.
  void append_random(std::span<const Symbol> symbols, std::size_t choices, Random& random,
                     Sentence& sentence) const;

 private:
  const Grammar& grammar_;
  IdVector<Symbol, std::uint64_t> costs_;
  IdVector<Nonterminal, Rule> shortest_rules_;
  IdVector<Rule, bool> adds_error_;
};

/// The names, separated by spaces.
std::string describe(const Grammar& grammar, std::span<const Terminal> sentence);

}  // namespace anoa
