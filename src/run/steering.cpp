#include "run/steering.hpp"

#include <set>

#include "base/digraph.hpp"

namespace anoa {

class Steering::Generator {
 public:
  Generator(const Steering& steering, Random& random)
      : machine_(steering.machine_),
        grammar_(machine_.grammar()),
        yields_(steering.yields_),
        unbounded_(steering.unbounded_),
        random_(random) {}

  std::optional<Sentence> run(std::size_t choices) && {
    constexpr std::size_t kStepsForEachPart = 200;
    enter(kAccept, machine_.start(), choices);
    for (std::size_t steps = 0; !phrases_.empty(); ++steps) {
      const std::size_t parts = choices + reversed_.size() + grammar_.item_count();
      if (steps > kStepsForEachPart * parts || reversed_.size() > Yields::kLongest) break;
      Phrase& phrase = phrases_.back();
      if (!phrase.rule && !choose_rule(phrase)) {
        closed_.insert(phrase.place);
        phrases_.pop_back();
        if (!phrases_.empty()) drop_rule(phrases_.back());
      } else if (nodes_.size() > phrase.first_node) {
        derive_last_symbol(phrase);
      } else if (phrases_.size() > 1) {
        closed_.erase(phrase.place);
        phrases_.pop_back();
      } else {
        return Sentence(reversed_.rbegin(), reversed_.rend() - 1);  // Less the end of input.
      }
    }
    return std::nullopt;
  }

 private:
  /// With more free choices left than this, rules that can derive strings of any length come first.
  static constexpr std::size_t kFewChoices = 4;

  struct Place {
    Nonterminal nonterminal;
    Machine::Node before;
    Terminal after;
    auto operator<=>(const Place&) const = default;
  };
  struct Phrase {
    Place place;
    // The values of `chosen_` at its start, and at which it must stop choosing freely.
    std::size_t first_choice;
    std::size_t last_choice;
    // The sizes of `reversed_` and `nodes_` at its start.
    std::size_t first_token;
    std::size_t first_node;
    std::size_t offset;  // Its rules are tried in turn, starting from this one.
    std::size_t turn = 0;
    Rule rule;
    std::size_t unbounded_due = 0;  // Among the symbols of `rule` that are still to be derived.
  };

  void enter(Nonterminal nonterminal, Machine::Node before, std::size_t choices) {
    const Place place{nonterminal, before, reversed_.empty() ? kEndOfInput : reversed_.back()};
    if (closed_.contains(place)) return drop_rule(phrases_.back());
    phrases_.push_back({place, chosen_, chosen_ + choices, reversed_.size(), nodes_.size(),
                        random_.below(grammar_.rules_of(nonterminal).size())});
  }

  /// Two rounds: first the rules that suit the number of choices left, then the others.
  bool choose_rule(Phrase& phrase) {
    const Nonterminal lhs = phrase.place.nonterminal;
    const std::span<const Rule> rules = grammar_.rules_of(lhs);
    const std::size_t choices = phrase.last_choice - phrase.first_choice;
    if (choices == 0 && phrase.turn == 0) {
      phrase.turn = rules.size();
      if (take_rule(phrase, yields_.shortest_rule(lhs))) return true;
    }
    while (phrase.turn < 2 * rules.size()) {
      const bool is_first_round = phrase.turn < rules.size();
      const Rule rule = rules[(phrase.offset + phrase.turn++) % rules.size()];
      const bool suits = choices == 0 ? rule == yields_.shortest_rule(lhs)
                                      : choices <= kFewChoices || count_unbounded(rule) > 0;
      if (suits != is_first_round || yields_.adds_error(rule) || !take_rule(phrase, rule)) continue;
      if (choices == 0) {
        closed_.insert(phrase.place);  // Forbids recursion into this place, so that it ends.
      } else if (lhs != kAccept) {
        ++chosen_;
      }
      return true;
    }
    return false;
  }

  std::size_t count_unbounded(Rule rule) const {
    return std::ranges::count_if(grammar_.rhs(rule), [&](Symbol part) { return unbounded_[part]; });
  }

  bool allows(Machine::Node node, Terminal token, Action action) {
    return std::ranges::count(machine_.actions(node, token), action) > 0;
  }

  /// Whether the parser can shift the rule's tokens and then reduce by it.
  bool take_rule(Phrase& phrase, Rule rule) {
    Machine::Node node = phrase.place.before;
    bool is_allowed = true;
    for (const Symbol symbol : grammar_.rhs(rule)) {
      is_allowed =
          !grammar_.is_terminal(symbol) || allows(node, grammar_.terminal(symbol), Action::shift());
      if (!is_allowed) break;
      nodes_.push_back(node);
      node = machine_.successor(node, symbol);
    }
    if (!is_allowed || !allows(node, phrase.place.after, Action::reduce(rule))) {
      nodes_.resize(phrase.first_node);
      return false;
    }
    phrase.rule = rule;
    phrase.unbounded_due = count_unbounded(rule);
    return true;
  }

  void drop_rule(Phrase& phrase) {
    phrase.rule = {};
    chosen_ = phrase.first_choice;
    reversed_.resize(phrase.first_token);
    nodes_.resize(phrase.first_node);
  }

  void derive_last_symbol(Phrase& phrase) {
    const Machine::Node before = nodes_.back();
    nodes_.pop_back();
    const Symbol symbol = grammar_.rhs(phrase.rule)[nodes_.size() - phrase.first_node];
    if (grammar_.is_terminal(symbol)) return reversed_.push_back(grammar_.terminal(symbol));
    // The free choices are divided among the rule's symbols. Unused ones pass to those on the left.
    const std::size_t left = phrase.last_choice - chosen_;
    std::size_t share = std::min(left, kFewChoices);
    if (unbounded_[symbol]) {
      const std::size_t rivals = phrase.unbounded_due--;
      share = rivals == 1 ? left : random_.below((2 * left / rivals) + 1);
    }
    enter(grammar_.nonterminal(symbol), before, share);
  }

  Machine& machine_;
  const Grammar& grammar_;
  const Yields& yields_;
  const IdVector<Symbol, bool>& unbounded_;
  Random& random_;
  std::vector<Phrase> phrases_;       // From the root down to the one that is growing.
  std::vector<Machine::Node> nodes_;  // The state before each symbol that is still to be derived.
  Sentence reversed_;
  std::size_t chosen_ = 0;
  std::set<Place> closed_;  // Dead ends, and places that must not be entered from within.
};

Steering::Steering(Machine& machine, const Yields& yields) : machine_(machine), yields_(yields) {
  const Grammar& grammar = machine.grammar();
  std::vector<std::pair<Symbol, Symbol>> pairs;
  for (const Rule rule : grammar.rules()) {
    if (yields.adds_error(rule)) continue;
    for (const Symbol part : grammar.rhs(rule)) {
      pairs.emplace_back(grammar.symbol(grammar.lhs(rule)), part);
    }
  }
  unbounded_ = reaching_cycles(Jagged<Symbol, Symbol>(grammar.symbol_count(), pairs));
}

std::optional<Sentence> Steering::sentence(std::size_t choices, Random& random) const {
  return Generator(*this, random).run(choices);
}

}  // namespace anoa
