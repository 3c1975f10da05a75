#include "selftest/random_grammar.hpp"

#include <array>

namespace anoa {
namespace {

class GrammarMaker {
 public:
  explicit GrammarMaker(Random& random) : random_(random), is_large_(random.below(400) == 0) {}

  GrammarDefinition make() && {
    add_terminals();
    const Symbol accept = add_name("$accept");
    const Symbol start = fresh();
    add(accept, {start, Grammar::symbol(kEndOfInput)});
    const std::size_t scenarios = is_large_ ? random_.between(8, 24) : random_.between(1, 4);
    // Nonterminals are given rules in the order of their first use.
    for (std::size_t i = 0; i < scenarios; ++i) {
      add_scenario(i < extensible_.size() && random_.percent(70) ? extensible_[i]
                                                                 : any_extensible());
    }
    for (const Symbol parent : extensible_) {
      if (!has_base_rule(parent) && random_.percent(97)) add(parent, word(0, 2));
    }
    if (random_.percent(10)) add_useless();
    if (random_.percent(55)) add_precedence();
    if (random_.percent(50)) shuffle_rules();
    return std::move(definition_);
  }

 private:
  using Symbols = std::vector<Symbol>;

  Symbol add_name(std::string name) { return definition_.names.push_back(std::move(name)); }
  std::size_t terminal_count() const { return definition_.precedences.size(); }

  void add_terminals() {
    // Large grammars have sets of several words, whose used members lie anywhere.
    const std::size_t declared = is_large_ ? random_.between(10, 140) : random_.between(2, 5);
    for (const char* name : {"$end", "error", "$undefined"}) add_name(name);
    for (std::size_t i = 0; i < declared; ++i) {
      const Symbol terminal = add_name("t" + std::to_string(i));
      if (i < 2 || random_.below(declared) < 12) tokens_.push_back(terminal);
    }
    definition_.precedences.resize(definition_.names.size());
  }

  /// A nonterminal that only its scenario gives rules.
  Symbol helper() {
    return add_name("N" + std::to_string(definition_.names.size() - terminal_count()));
  }
  /// A new nonterminal to which later scenarios may add rules.
  Symbol fresh() { return extensible_.emplace_back(helper()); }
  Symbol any_extensible() { return random_.pick(extensible_); }
  Symbol token() { return random_.pick(tokens_); }
  Symbol token_but(Symbol other) {
    const Symbol chosen = token();
    return chosen != other ? chosen : tokens_[tokens_[0] == other ? 1 : 0];
  }
  Symbol nonterminal() { return random_.percent(50) ? fresh() : any_extensible(); }
  Symbols word(std::size_t shortest, std::size_t longest) {
    Symbols symbols(random_.between(shortest, longest));
    for (Symbol& symbol : symbols) symbol = token();
    return symbols;
  }
  Symbols phrase(std::size_t longest) {
    Symbols symbols(random_.between(1, longest));
    for (Symbol& symbol : symbols) symbol = random_.percent(55) ? token() : nonterminal();
    return symbols;
  }

  void add(Symbol lhs, Symbols rhs) {
    std::erase(rhs, Symbol());
    Production production{Nonterminal(lhs.index() - terminal_count()), std::move(rhs)};
    for (const Symbol symbol : production.rhs) {
      if (symbol.index() < terminal_count()) production.precedence_of = Terminal(symbol.index());
    }
    definition_.productions.push_back(std::move(production));
  }

  bool has_base_rule(Symbol symbol) const {
    return std::ranges::any_of(definition_.productions, [&](const Production& rule) {
      return rule.lhs.index() + terminal_count() == symbol.index() &&
             std::ranges::all_of(rule.rhs,
                                 [&](Symbol used) { return used.index() < terminal_count(); });
    });
  }

  Symbol nullable() {
    const Symbol symbol = helper();
    add(symbol, {});
    if (random_.percent(70)) add(symbol, phrase(1));
    return symbol;
  }
  /// Sometimes something nullable, and otherwise nothing.
  Symbol gap() { return random_.percent(30) ? nullable() : Symbol(); }
  /// `symbol`, perhaps behind a chain of nonterminals.
  Symbol behind_chain(Symbol symbol) {
    while (random_.percent(25)) {
      const Symbol link = helper();
      add(link, {random_.percent(30) ? token() : Symbol(), symbol, gap()});
      symbol = link;
    }
    return symbol;
  }

  void plain_rules(Symbol parent) {
    for (std::size_t count = random_.between(1, 3); count > 0; --count) add(parent, phrase(4));
  }
  void empty_rule(Symbol parent) {
    add(parent, {});
    add(parent, phrase(3));
  }
  void chain(Symbol parent) { add(parent, {behind_chain(fresh())}); }
  void recursion(Symbol parent) {
    Symbols rhs = phrase(2);
    rhs.insert(rhs.begin() + static_cast<std::ptrdiff_t>(random_.below(rhs.size() + 1)), parent);
    add(parent, std::move(rhs));
  }
  void operators(Symbol parent) {
    for (std::size_t count = random_.between(1, 3); count > 0; --count) {
      add(parent, {random_.percent(75) ? parent : Symbol(), token(),
                   random_.percent(85) ? parent : Symbol()});
    }
  }
  void nullable_suffix(Symbol parent) { add(parent, {token(), nonterminal(), nullable(), gap()}); }
  void recovery(Symbol parent) {
    add(parent, {random_.percent(50) ? token() : Symbol(), Grammar::symbol(kErrorToken), token()});
  }

  /// One nonterminal in two contexts, in one of which its follower could also continue it.
  void two_contexts(Symbol parent) {
    const Symbol inner = fresh();
    const Symbol outer = behind_chain(inner);
    const Symbol opener = token();
    const Symbol follower = token();
    const Symbol between = gap();
    add(parent, {opener, outer, between, follower});
    add(parent, {token_but(opener), outer, between, token_but(follower)});
    Symbols stem = word(1, 2);
    add(inner, stem);
    stem.push_back(follower);
    add(inner, std::move(stem));
  }

  /// Two rules with one right side, whose followers are swapped between two contexts. A third
  /// context may come later, and agree with either.
  void mysterious(Symbol parent) {
    const Symbols body = word(1, 3);
    const std::array twins{fresh(), helper()};
    for (const Symbol twin : twins) add(twin, body);
    const std::array outer{behind_chain(twins[0]), behind_chain(twins[1])};
    const Symbol opener = token();
    const Symbol follower = token();
    const std::array openers{opener, token_but(opener)};
    const std::array followers{follower, token_but(follower)};
    const Symbol between = gap();
    for (std::size_t i = 0; i < 4; ++i) {
      if (random_.percent(93)) {
        add(parent, {openers.at(i / 2), outer.at(i % 2), between, followers.at((i / 2) ^ (i % 2))});
      }
    }
    if (random_.percent(70)) return;
    const Symbols detour = word(2, 2);
    for (const Symbol symbol : outer) {
      add(parent, {detour[0], detour[1], symbol, random_.percent(70) ? token() : Symbol()});
    }
  }

  /// Several rules with one right side, so that an item gets lookaheads from several kernel items.
  void common_prefix(Symbol parent) {
    const Symbol inner = fresh();
    const Symbols stem = word(1, 1);
    add(inner, stem);
    add(inner, {stem[0], token()});
    Symbols rhs = word(1, 3);
    rhs.push_back(inner);
    const Symbol opener = token();
    for (std::size_t count = random_.between(2, 3); count > 0; --count) {
      const Symbol wrapper = helper();
      add(wrapper, rhs);
      add(parent, {opener, wrapper, token()});
      add(parent, {token_but(opener), wrapper, token()});
    }
  }

  /// A shift and many reductions in one cell, so that the order in which precedence acts matters.
  void crowded_cell(Symbol parent) {
    const Symbol body = token();
    const Symbol opener = token();
    const Symbol follower = token();
    for (std::size_t count = random_.between(4, 6); count > 0; --count) {
      const Symbol twin = helper();
      add(twin, {body, count == 1 ? follower : Symbol()});
      definition_.productions[Rule(definition_.productions.size() - 1)].precedence_of =
          Terminal(token().index());
      for (const Symbol context : {opener, token_but(opener)}) {
        add(parent, {context, twin, random_.percent(70) ? follower : token_but(follower)});
      }
    }
  }

  void add_scenario(Symbol parent) {
    struct Scenario {
      void (GrammarMaker::*add)(Symbol);
      std::size_t weight;  // In percent.
    };
    constexpr auto kScenarios = std::to_array<Scenario>({
        {&GrammarMaker::plain_rules, 15},
        {&GrammarMaker::crowded_cell, 3},
        {&GrammarMaker::common_prefix, 4},
        {&GrammarMaker::empty_rule, 8},
        {&GrammarMaker::chain, 7},
        {&GrammarMaker::recursion, 11},
        {&GrammarMaker::operators, 12},
        {&GrammarMaker::nullable_suffix, 9},
        {&GrammarMaker::recovery, 3},
        {&GrammarMaker::two_contexts, 14},
        {&GrammarMaker::mysterious, 14},
    });
    std::size_t roll = random_.below(100);
    for (const Scenario& scenario : kScenarios) {
      if (roll < scenario.weight) return (this->*scenario.add)(parent);
      roll -= scenario.weight;
    }
  }

  void add_useless() {
    const Symbol endless = helper();
    add(endless, {token(), endless});
    add(any_extensible(), {any_extensible(), token(), endless});
    add(helper(), {any_extensible(), token()});
  }

  void add_precedence() {
    std::array<Associativity, 3> levels{};
    for (Associativity& associativity : levels) {
      associativity = static_cast<Associativity>(random_.below(4));
    }
    for (const Symbol token : tokens_) {
      const auto level = static_cast<std::uint32_t>(random_.below(levels.size()));
      if (random_.percent(80)) {
        definition_.precedences[Terminal(token.index())] = {level + 1, levels.at(level)};
      }
    }
    for (Production& production : definition_.productions) {
      if (production.lhs != kAccept && random_.percent(20)) {
        production.precedence_of = Terminal(token().index());
      }
    }
  }

  void shuffle_rules() {
    for (std::size_t last = definition_.productions.size() - 1; last > 1; --last) {
      std::swap(definition_.productions[Rule(last)],
                definition_.productions[Rule(random_.between(1, last))]);
    }
  }

  Random& random_;
  bool is_large_;
  GrammarDefinition definition_;
  Symbols tokens_;
  Symbols extensible_;
};

}  // namespace

GrammarDefinition random_grammar(Random& random) { return GrammarMaker(random).make(); }

}  // namespace anoa
