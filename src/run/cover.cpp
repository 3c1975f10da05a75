#include "run/cover.hpp"

#include <ranges>

#include "base/agenda.hpp"
#include "run/trees.hpp"

namespace anoa {
namespace {

constexpr std::size_t kAttempts = 60;

class Coverer {
 public:
  Coverer(Machine& machine, Random& random, std::size_t most_links)
      : machine_(machine),
        grammar_(machine.grammar()),
        random_(random),
        most_links_(most_links),
        yields_(grammar_),
        parents_(grammar_.nonterminal_count()),
        covered_(grammar_.rule_count()) {
    find_contexts();
  }

  Cover run() && {
    for (const Rule rule : grammar_.rules()) {
      if (grammar_.accepts(rule)) continue;
      if (!parents_[grammar_.lhs(rule)] || needs_error(rule)) {
        cover_.with_error.push_back(rule);
        continue;
      }
      for (std::size_t attempt = 0; attempt < kAttempts && !covered_[rule]; ++attempt) {
        try_sentence(rule, attempt);
      }
    }
    for (const Rule rule : grammar_.rules()) {
      const bool excused =
          grammar_.accepts(rule) || std::ranges::binary_search(cover_.with_error, rule);
      if (!covered_[rule] && !excused) cover_.missed.push_back(rule);
    }
    return std::move(cover_);
  }

 private:
  bool needs_error(Rule rule) const {
    return std::ranges::any_of(grammar_.rhs(rule), [&](Symbol symbol) { return !clean_[symbol]; });
  }

  /// For each nonterminal: its uses, and the one that lies in the shortest sentence.
  void find_contexts() {
    IdVector<Symbol, bool> tokens(grammar_.symbol_count());
    for (const Terminal terminal : grammar_.terminals()) {
      tokens[Grammar::symbol(terminal)] = terminal != kErrorToken;
    }
    clean_ = symbols_deriving(grammar_, tokens);
    std::vector<std::pair<Nonterminal, Item>> uses;
    Agenda<Item> agenda;
    const auto expand = [&](Nonterminal lhs, std::uint64_t cost) {
      for (const Rule rule : grammar_.rules_of(lhs)) {
        if (needs_error(rule)) continue;
        const std::uint64_t whole = cost + yields_.cost(grammar_.rhs(rule));
        for (Item item = grammar_.first_item(rule); grammar_.next(item); item = item + 1) {
          if (grammar_.is_terminal(grammar_.next(item))) continue;
          uses.emplace_back(grammar_.nonterminal(grammar_.next(item)), item);
          agenda.push(whole - yields_.cost(grammar_.next(item)), item);
        }
      }
    };
    expand(kAccept, 0);
    while (!agenda.empty()) {
      const std::uint64_t cost = agenda.least_cost();
      const Item item = agenda.pop();
      const Nonterminal nonterminal = grammar_.nonterminal(grammar_.next(item));
      if (parents_[nonterminal]) continue;
      parents_[nonterminal] = item;
      expand(nonterminal, cost);
    }
    uses_ = {grammar_.nonterminal_count(), uses};
  }

  /// The first attempt is the shortest sentence, and each later one makes more random choices.
  void try_sentence(Rule rule, std::size_t attempt) {
    std::vector<Item> above;
    std::size_t detours = (attempt + 7) / 8;
    for (Nonterminal at = grammar_.lhs(rule); at != kAccept;
         at = grammar_.lhs(grammar_.rule(above.back()))) {
      above.push_back(above.size() < detours ? random_.pick(uses_[at]) : parents_[at]);
    }
    std::vector<Symbol> form;
    for (const Item item : std::views::reverse(above)) {
      std::ranges::copy(grammar_.rhs(grammar_.rule(item)).first(grammar_.dot(item)),
                        std::back_inserter(form));
    }
    std::ranges::copy(grammar_.rhs(rule), std::back_inserter(form));
    for (const Item item : above)
      std::ranges::copy(grammar_.rest(item + 1), std::back_inserter(form));
    form.pop_back();  // The end of input.
    Sentence sentence;
    yields_.append_random(form, attempt % 8, random_, sentence);

    const std::vector<Rule> used =
        rules_in(parse_forest(machine_, sentence, {.links = most_links_}));
    if (std::ranges::find(used, rule) == used.end()) return;
    for (const Rule other : used) covered_[other] = true;
    cover_.sentences.push_back(std::move(sentence));
  }

  Machine& machine_;
  const Grammar& grammar_;
  Random& random_;
  std::size_t most_links_;
  Yields yields_;
  IdVector<Symbol, bool> clean_;  // Derives a string without `error`.
  IdVector<Nonterminal, Item> parents_;
  Jagged<Nonterminal, Item> uses_;
  IdVector<Rule, bool> covered_;
  Cover cover_;
};

}  // namespace

Cover cover_rules(Machine& machine, Random& random, std::size_t most_links) {
  return Coverer(machine, random, most_links).run();
}

}  // namespace anoa
