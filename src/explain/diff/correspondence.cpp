#include "explain/diff/correspondence.hpp"

#include <array>
#include <map>
#include <set>

#include "base/random.hpp"

namespace anoa {
namespace {

using Colours = IdVector<Symbol, std::uint64_t>;

std::uint64_t mixed(std::uint64_t first, std::uint64_t second) {
  return Random(Random(first).next() + second).next();
}

/// One round of colour refinement (Weisfeiler and Leman, 1968), for the symbols without a partner.
Colours refined(const Grammar& grammar, const Colours& colours,
                const IdVector<Symbol, bool>& is_fixed, bool by_uses) {
  Colours sums(grammar.symbol_count());
  for (const Rule rule : grammar.rules()) {
    const Symbol lhs = grammar.symbol(grammar.lhs(rule));
    std::uint64_t body = 0;
    for (const Symbol symbol : grammar.rhs(rule)) body = mixed(body, colours[symbol]);
    sums[lhs] += mixed(body, 0);
    std::uint64_t place = mixed(body, colours[lhs]);
    for (const Symbol symbol : grammar.rhs(rule))
      sums[symbol] += by_uses ? place = mixed(place, 1) : 0;
  }
  for (const Symbol symbol : grammar.symbols())
    sums[symbol] = is_fixed[symbol] ? colours[symbol] : mixed(colours[symbol], sums[symbol]);
  return sums;
}

class Matchmaker {
 public:
  Matchmaker(const Grammar& old_grammar, const Grammar& new_grammar)
      : grammars_{&old_grammar, &new_grammar},
        partners_(old_grammar.symbol_count()),
        is_paired_{IdVector<Symbol, bool>(old_grammar.symbol_count()),
                   IdVector<Symbol, bool>(new_grammar.symbol_count())} {}

  Correspondence match(const TokenPairs& same_tokens, bool trusts_names) && {
    pair_by_name(trusts_names);
    for (const auto& [before, after] : same_tokens)
      pair(Grammar::symbol(before), Grammar::symbol(after));
    pair_by_shape(/*by_uses=*/true);
    pair_by_shape(/*by_uses=*/false);
    return with_rules();
  }

 private:
  void pair(Symbol before, Symbol after) {
    if (is_paired_[0][before] || is_paired_[1][after]) return;
    partners_[before] = after;
    is_paired_[0][before] = is_paired_[1][after] = true;
  }

  void pair_by_name(bool trusts_names) {
    const auto& [before, after] = grammars_;
    for (std::size_t token = 0; token < kBuiltInTerminals; ++token)
      pair(Symbol(token), Symbol(token));
    pair(before->symbol(kAccept), after->symbol(kAccept));
    std::map<std::string_view, Symbol> named;
    for (const Symbol symbol : after->symbols()) named.emplace(after->name(symbol), symbol);
    for (const Symbol symbol : before->symbols()) {
      const std::string& name = before->name(symbol);
      const auto found = named.find(name);
      // Mid-rule actions are named by their count.
      const bool is_trusted = before->is_terminal(symbol) ||
                              (trusts_names && !name.starts_with('@') && !name.starts_with("$@"));
      if (is_trusted && found != named.end() &&
          before->is_terminal(symbol) == after->is_terminal(found->second))
        pair(symbol, found->second);
    }
  }

  std::array<Colours, 2> first_colours(bool by_uses) const {
    std::array<Colours, 2> colours;
    std::uint64_t unique = 2;
    for (const std::size_t side : {0, 1}) {
      const Grammar& grammar = *grammars_.at(side);
      for (const Symbol symbol : grammar.symbols()) {
        const bool can_be_renamed = by_uses && grammar.name(symbol).find_first_of("'\"") != 0;
        colours.at(side).push_back(grammar.is_nonterminal(symbol) ? 0
                                   : can_be_renamed               ? 1
                                                                  : ++unique);
      }
    }
    for (const Symbol symbol : partners_.ids()) {
      if (partners_[symbol]) colours[0][symbol] = colours[1][partners_[symbol]] = ++unique;
    }
    return colours;
  }

  void pair_by_shape(bool by_uses) {
    constexpr std::size_t kMostRounds = 64;
    std::array<Colours, 2> colours = first_colours(by_uses);
    for (std::size_t round = 0, count = 0; round < kMostRounds; ++round) {
      std::set<std::uint64_t> distinct;
      for (const std::size_t side : {0, 1}) {
        colours.at(side) =
            refined(*grammars_.at(side), colours.at(side), is_paired_.at(side), by_uses);
        distinct.insert(colours.at(side).begin(), colours.at(side).end());
      }
      if (std::exchange(count, distinct.size()) == distinct.size()) break;
    }
    std::multimap<std::uint64_t, Symbol> free;
    for (const Symbol symbol : colours[1].ids()) {
      if (!is_paired_[1][symbol]) free.emplace(colours[1][symbol], symbol);
    }
    for (const Symbol symbol : colours[0].ids()) {
      const auto found = free.lower_bound(colours[0][symbol]);
      if (is_paired_[0][symbol] || found == free.end() || found->first != colours[0][symbol])
        continue;
      pair(symbol, found->second);
      free.erase(found);
    }
  }

  Correspondence with_rules() {
    const auto& [before, after] = grammars_;
    std::multimap<std::vector<Symbol>, Rule> free;
    for (const Rule rule : after->rules()) {
      std::vector<Symbol> shape(after->rhs(rule).begin(), after->rhs(rule).end());
      shape.push_back(after->symbol(after->lhs(rule)));
      free.emplace(std::move(shape), rule);
    }
    Correspondence result;
    for (const Rule rule : before->rules()) {
      std::vector<Symbol> shape;
      for (const Symbol symbol : before->rhs(rule)) shape.push_back(partners_[symbol]);
      shape.push_back(partners_[before->symbol(before->lhs(rule))]);
      const auto found = free.lower_bound(shape);
      const bool is_found = found != free.end() && found->first == shape;
      result.rules.push_back(is_found ? found->second : Rule());
      if (is_found) free.erase(found);
    }
    result.has_all_rules = free.empty() && std::ranges::count(result.rules, Rule()) == 0;
    result.symbols = std::move(partners_);
    return result;
  }

  std::array<const Grammar*, 2> grammars_;
  IdVector<Symbol, Symbol> partners_;
  std::array<IdVector<Symbol, bool>, 2> is_paired_;
};

}  // namespace

Correspondence correspond(const Grammar& old_grammar, const Grammar& new_grammar,
                          const TokenPairs& same_tokens) {
  Correspondence by_names = Matchmaker(old_grammar, new_grammar).match(same_tokens, true);
  if (by_names.has_all_rules) return by_names;
  // Two nonterminals may have swapped their names.
  Correspondence by_shape = Matchmaker(old_grammar, new_grammar).match(same_tokens, false);
  return by_shape.has_all_rules ? std::move(by_shape) : std::move(by_names);
}

}  // namespace anoa
