// The LR interpreter's errors, and sentences that a parser accepts.
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "grammar/usefulness.hpp"
#include "lr_support.hpp"
#include "run/forest.hpp"
#include "run/interpreter.hpp"
#include "run/sentences.hpp"
#include "selftest/random_grammar.hpp"

namespace anoa {
namespace {

class CountingMachine final : public Machine {
 public:
  explicit CountingMachine(const Table& table) : machine_(table) {}

  const Grammar& grammar() const override { return machine_.grammar(); }
  Node start() const override { return machine_.start(); }
  Node successor(Node node, Symbol symbol) override { return machine_.successor(node, symbol); }
  std::span<const Action> actions(Node node, Terminal terminal) override {
    ++steps;
    return machine_.actions(node, terminal);
  }

  std::size_t steps = 0;

 private:
  TableMachine machine_;
};

TEST(Interpreter, ErrorsInARightRecursiveListTakeLinearTimeAndStayExact) {
  constexpr std::size_t kErrors = 1000;
  const TestGrammar input("%% S: 'a' L 'b' S | 'c' L 'd'; L: | 'x' 'y' L | error 'y' L;");
  const Table table = build_table(input.grammar(), {.method = Method::lalr});
  std::string errors;
  for (std::size_t count = 0; count < kErrors; ++count) errors += "xyxyy";
  Sentence sentence;
  for (const char letter : sformat("a{0}bc{0}d", errors)) {
    sentence.push_back(lettered_token(input, letter));
  }
  CountingMachine machine(table);
  const Parse result = interpret(machine, sentence, Detection::at_once);
  ASSERT_EQ(result.errors.size(), 2 * kErrors);
  EXPECT_LT(machine.steps, 100 * sentence.size());
  for (std::size_t at = 0; at < result.errors.size(); ++at) {
    ASSERT_EQ(describe(input.grammar(), result.errors[at].expected),
              at < kErrors ? "'b' 'x'" : "'d' 'x'");
  }
}

TEST(Steering, GivesSentencesThatTheParsersOfRandomGrammarsAccept) {
  std::size_t possible = 0;
  std::size_t steered = 0;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    Random random(seed);
    const Grammar whole(random_grammar(random));
    const Usefulness usefulness = find_usefulness(whole);
    if (!usefulness.useful[Rule(0)]) continue;
    const Grammar grammar = without_useless(whole, usefulness);
    const Table table = build_table(
        grammar, {.parsing = seed % 4 == 0 ? Parsing::generalized : Parsing::deterministic});
    TableMachine machine(table);
    const Yields yields(grammar);
    const std::optional<Sentence> sentence = Steering(machine, yields).sentence(15, random);
    ASSERT_TRUE(!sentence || parse_forest(machine, *sentence).root) << seed;
    if (!parse_forest(machine, random_sentence(grammar, yields, 3, random)).root) continue;
    ++possible;
    steered += sentence ? 1 : 0;
  }
  EXPECT_GT(steered, 200U);
  EXPECT_GT(steered, possible * 9 / 10);
}

TEST(AcceptedSentences, TakeLinearTime) {
  constexpr std::size_t kChoices = 5000;
  const TestGrammar input("%nonassoc '<' %% E: 'x' | E '+' E | E '<' E | '(' E ')';");
  for (const Parsing parsing : {Parsing::deterministic, Parsing::generalized}) {
    const Table table = build_table(input.grammar(), {.parsing = parsing});
    CountingMachine machine(table);
    const AcceptedSentences source(machine, SIZE_MAX);
    Random random(1);
    std::size_t tokens = 0;
    for (int count = 0; count < 5; ++count) tokens += source.draw(kChoices, random)->size();
    EXPECT_GT(tokens, 2 * kChoices);
    EXPECT_LT(machine.steps, 100 * tokens);
  }
}

}  // namespace
}  // namespace anoa
