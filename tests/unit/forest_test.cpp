// The GLR interpreter, against a parser that tries every way to cut the input.
#include "run/forest.hpp"

#include <map>
#include <set>

#include <gtest/gtest.h>

#include "grammar/usefulness.hpp"
#include "lr_support.hpp"
#include "run/sentences.hpp"
#include "run/trees.hpp"
#include "selftest/random_grammar.hpp"

namespace anoa {
namespace {

// NOLINTBEGIN(misc-no-recursion): the inputs have a few tokens.
class BruteForce {
 public:
  BruteForce(const Grammar& grammar, const Sentence& input) : grammar_(grammar), input_(input) {}

  /// The grammar must not be cyclic. Throws `Failure` if there are very many.
  std::vector<Derivation> trees(Symbol symbol, std::size_t from, std::size_t to) {
    if (grammar_.is_terminal(symbol)) {
      if (to == from + 1 && Grammar::symbol(input_[from]) == symbol) return {{{symbol}}};
      return {};
    }
    const std::tuple key(symbol, from, to);
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    std::vector<Derivation> all;
    for (const Rule rule : grammar_.rules_of(grammar_.nonterminal(symbol))) {
      extend({{symbol, rule}}, grammar_.rhs(rule), from, to, all);
    }
    return known_[key] = all;
  }

 private:
  void extend(const Derivation& start, std::span<const Symbol> rest, std::size_t from,
              std::size_t to, std::vector<Derivation>& all) {
    if (all.size() > 500) throw Failure("too many");
    if (rest.empty()) {
      if (from == to) all.push_back(start);
      return;
    }
    // Each part gets less than the whole unless the others can be empty, so this ends.
    const auto nullable = [&](Symbol symbol) { return grammar_.nullable(symbol); };
    for (std::size_t cut = from; cut <= to; ++cut) {
      if (cut == from && !nullable(rest[0])) continue;
      if (cut == to && !std::ranges::all_of(rest.subspan(1), nullable)) continue;
      for (const Derivation& part : trees(rest[0], from, cut)) {
        Derivation longer = start;
        longer.insert(longer.end(), part.begin(), part.end());
        extend(longer, rest.subspan(1), cut, to, all);
      }
    }
  }

  const Grammar& grammar_;
  const Sentence& input_;
  std::map<std::tuple<Symbol, std::size_t, std::size_t>, std::vector<Derivation>> known_;
};
// NOLINTEND(misc-no-recursion)

std::optional<Grammar> acyclic_grammar(Random& random) {
  GrammarDefinition definition = random_grammar(random);
  for (Precedence& precedence : definition.precedences) precedence = {};
  const Grammar whole(std::move(definition));
  const Usefulness usefulness = find_usefulness(whole);
  if (!usefulness.useful[Rule(0)] || whole.rule_count() > 30) return std::nullopt;
  Grammar grammar = without_useless(whole, usefulness);
  return find_cycles(grammar).empty() ? std::optional(std::move(grammar)) : std::nullopt;
}

Trees glr_trees(const Grammar& grammar, Method method, const Sentence& input, std::size_t most) {
  const PackedTable packed =
      pack(build_table(grammar, {.method = method, .parsing = Parsing::generalized}));
  PackedMachine machine(grammar, packed);
  return list_trees(parse_forest(machine, input, {.parses = parses_needed(grammar, most)}), most);
}

TEST(Forest, HoldsExactlyTheTreesOfRandomAmbiguousGrammars) {
  std::map<std::size_t, std::size_t> inputs_with;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    const std::optional<Grammar> grammar = acyclic_grammar(random);
    if (!grammar) continue;
    const Yields yields(*grammar);
    for (const Method method : {Method::lalr, Method::ielr, Method::canonical}) {
      Sentence input = random_sentence(*grammar, yields, 8, random);
      if (random.percent(25)) damage(*grammar, input, random);
      const Trees found = glr_trees(*grammar, method, input, 100);
      if (input.size() > 9 || found.has_more) continue;
      std::vector<Derivation> wanted;
      try {
        wanted = BruteForce(*grammar, input).trees(grammar->rhs(Rule(0))[0], 0, input.size());
      } catch (const Failure&) {
        continue;
      }
      ASSERT_EQ(std::multiset(found.trees.begin(), found.trees.end()),
                std::multiset(wanted.begin(), wanted.end()))
          << "seed " << seed << ", " << title_of(method);
      ++inputs_with[std::min<std::size_t>(wanted.size(), 2)];
    }
  }
  for (const std::size_t trees : {0, 1, 2}) EXPECT_GT(inputs_with[trees], 200U) << trees;
}

TEST(Forest, KeepingFewParsesChangesNoTreeAndTryingTokensNoStack) {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const std::optional<Grammar> grammar = acyclic_grammar(random);
    if (!grammar) continue;
    const Table table = build_table(*grammar, {.parsing = Parsing::generalized});
    TableMachine machine(table);
    Sentence input = random_sentence(*grammar, Yields(*grammar), 8, random);
    const Trees whole = list_trees(parse_forest(machine, input), 2);
    const Trees lean =
        list_trees(parse_forest(machine, input, {.parses = parses_needed(*grammar, 2)}), 2);
    ASSERT_EQ(std::tie(lean.trees, lean.has_more), std::tie(whole.trees, whole.has_more)) << seed;

    input.resize(random.below(input.size() + 1));
    std::vector<Terminal> wanted;
    for (const Terminal token : grammar->terminals()) {
      Sentence longer = input;
      longer.push_back(token);
      if (token != kErrorToken && parse_forest(machine, longer).shifted > input.size()) {
        wanted.push_back(token);
      }
    }
    ASSERT_EQ(tokens_after(machine, input, SIZE_MAX), wanted) << seed;
  }
}

TEST(Forest, GrowsLinearlyWithRightRecursion) {
  constexpr std::size_t kLength = 20'000;
  for (const char* rules :
       {"%% S: 'a' S | 'a';", "%% S: 'a' S | %empty;", "%% S: 'a' E S | 'a'; E: ;"}) {
    const TestGrammar input(rules);
    const Table table = build_table(input.grammar(), {.parsing = Parsing::generalized});
    TableMachine machine(table);
    const Sentence sentence(kLength, lettered_token(input, 'a'));
    EXPECT_TRUE(parse_forest(machine, sentence, {.links = 50 * kLength}).root) << rules;
    EXPECT_THROW(parse_forest(machine, sentence, {.links = kLength}), ForestTooLarge) << rules;
  }
}

Trees trees_of_letters(const TestGrammar& input, std::string_view letters, std::size_t most) {
  Sentence sentence;
  for (const char letter : letters) sentence.push_back(lettered_token(input, letter));
  return glr_trees(input.grammar(), Method::ielr, sentence, most);
}

TEST(Forest, FollowsHiddenLeftRecursion) {
  const TestGrammar input("%% S: E S 'x' | 'a'; E: %empty;");
  const Trees found = trees_of_letters(input, "axx", 10);
  ASSERT_EQ(found.trees.size(), 1U);
  EXPECT_EQ(describe(input.grammar(), found.trees[0]), "(S (E) (S (E) (S 'a') 'x') 'x')");
}

TEST(Forest, GivesOneTreeOfACycle) {
  const TestGrammar input("%% S: A 'x'; A: B | 'a'; B: A;");
  const Trees found = trees_of_letters(input, "ax", 10);
  EXPECT_TRUE(found.is_endless);
  ASSERT_EQ(found.trees.size(), 1U);
  EXPECT_EQ(describe(input.grammar(), found.trees[0]), "(S (A 'a') 'x')");
}

TEST(Forest, StopsListingAtTheLimit) {
  const TestGrammar input("%% S: S S | 'a';");
  EXPECT_EQ(trees_of_letters(input, "aaaaaa", 1000).trees.size(), 42U);
  const Trees some = trees_of_letters(input, std::string(40, 'a'), 3);
  EXPECT_EQ(some.trees.size(), 3U);
  EXPECT_TRUE(some.has_more);
}

}  // namespace
}  // namespace anoa
