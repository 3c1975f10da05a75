// The plan for hashed keywords against the DFA that it is read from.
#include "pattern/words.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "support.hpp"

namespace anoa {
namespace {

using Match = std::pair<Goal, std::size_t>;

Match longest_match(const Dfa& dfa, std::string_view text) {
  Match match;
  DfaState state = dfa.starts[Entry(0)];
  for (std::size_t at = 0; at < text.size(); ++at) {
    state = dfa.next(state, text[at]);
    if (dfa.accepts(state)) match = {dfa.winner(state), at + 1};
  }
  return match;
}

/// Nothing if the plan leaves the text to the DFA.
std::optional<Match> planned_match(const WordPlan& plan, const std::string& text) {
  if (!plan.firsts.contains(text[0])) return std::nullopt;
  std::size_t size = 0;
  while (size < text.size() && plan.parts.contains(text[size])) ++size;
  if (size < text.size() && plan.extenders.contains(text[size])) return std::nullopt;
  std::string word = text.substr(0, size);
  for (char& letter : word) {
    if (plan.ignores_case && 'A' <= letter && letter <= 'Z') letter += 'a' - 'A';
  }
  for (std::size_t slot = plan.first_slot(word); plan.slots.at(slot) != 0; ++slot) {
    const WordPlan::Keyword& keyword = plan.keywords.at(plan.slots[slot] - 1);
    if (keyword.text == word) return Match(keyword.goal, size);
  }
  return Match(plan.name, size);
}

std::string random_word(Random& random, std::string_view letters) {
  std::string word(random.between(1, 6), 0);
  std::ranges::generate(word, [&] { return random.pick(letters); });
  return word;
}

std::string grammar_with_keywords(Random& random) {
  const Strings names{"[A-Za-z_]\\w*", "[a-z]+", "[a-z]+(\\.[a-z]+)*", "[a-z][a-z0-9]*[?!]?"};
  const Strings rivals{"b'[^']*'", "[a-z]+:", "c[0-9]", "_0[a-z]+", "[_c]ab", "0", "0ab"};
  std::string text = random.percent(50) ? "%define scanner.case insensitive\n" : "";
  text += sformat("%token RIVAL /{}/ NAME /{}/\n", random.pick(rivals), random.pick(names));
  text += "%prefer RIVAL NAME\n%%\nall: RIVAL NAME";
  for (std::size_t count = random.between(20, 200); count > 0; --count)
    text += sformat(" \"{}{}\"", random.pick(std::string_view("ab")), random_word(random, "abd"));
  return text + ";\n";
}

TEST(WordPlan, FindsTheLongestMatchOfTheDfa) {
  std::size_t keywords = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const TestGrammar grammar(grammar_with_keywords(random));
    const Dfa& dfa = grammar.spec().lexicon->dfa;
    const std::optional<WordPlan> plan = plan_words(dfa, Entry(0));
    for (std::size_t round = 0; plan && round < 2000; ++round) {
      const std::string text = random_word(random, round % 2 ? "abd" : "aabbcdAB_0.:'? ");
      const std::optional<Match> match = planned_match(*plan, text);
      if (!match) continue;
      ASSERT_EQ(*match, longest_match(dfa, text)) << text << ", seed " << seed;
      keywords += match->first != plan->name;
    }
  }
  EXPECT_GT(keywords, 1000U);
}

TEST(WordPlan, IsLeftOutWhereASecondPatternHasNoEndOfWords) {
  const std::string rules = "%%\nall: A B \"do\" \"if\" \"in\" \"or\";\n";
  const auto has_plan = [&](const std::string& second) {
    const TestGrammar grammar("%token A /[a-z]+/ B /" + second + "/\n%prefer B A\n" + rules);
    return plan_words(grammar.spec().lexicon->dfa, Entry(0)).has_value();
  };
  EXPECT_TRUE(has_plan("xy?"));
  EXPECT_FALSE(has_plan("xy+"));
}

}  // namespace
}  // namespace anoa
