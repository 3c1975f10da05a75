// Repairs against a search by brute force, on random grammars.
#include <gtest/gtest.h>

#include "grammar/usefulness.hpp"
#include "lr_support.hpp"
#include "run/mending.hpp"
#include "run/sentences.hpp"
#include "selftest/random_grammar.hpp"
#include "verify/proof.hpp"

namespace anoa {
namespace {

/// Tries every sequence of edits, and asks the plain interpreter of the unpacked table about each.
class EveryEdit {
 public:
  EveryEdit(const Table& table, Sentence input, std::vector<Terminal> insertable)
      : machine_(table), input_(std::move(input)), insertable_(std::move(insertable)) {}

  /// `taken` is viable, and stands for the input before `position`.
  // NOLINTNEXTLINE(misc-no-recursion): the cost bounds the depth.
  bool can_repair(Sentence taken, std::size_t position, int cost, int shifts = 0) {
    if (shifts == repair::kShiftsToSucceed) return true;
    const bool is_at_end = position == input_.size();
    if (is_at_end && first_error(taken) == SIZE_MAX) return true;
    if (!is_at_end && cost > 0 && can_repair(taken, position + 1, cost - 1)) return true;
    taken.push_back(is_at_end ? kEndOfInput : input_[position]);
    if (!is_at_end && first_error(taken) >= taken.size() &&
        can_repair(taken, position + 1, cost, shifts + 1))
      return true;
    for (const Terminal token : insertable_) {
      taken.back() = token;
      if (cost > 0 && first_error(taken) >= taken.size() && can_repair(taken, position, cost - 1))
        return true;
    }
    return false;
  }

  std::size_t first_error(const Sentence& tokens) {
    const Parse parse = interpret(machine_, tokens, Detection::at_once);
    return parse.errors.empty() ? SIZE_MAX : parse.errors[0].position;
  }

 private:
  TableMachine machine_;
  Sentence input_;
  std::vector<Terminal> insertable_;
};

Sentence damaged_sentence(const Grammar& grammar, std::span<const Terminal> tokens,
                          Random& random) {
  Sentence input = random_sentence(grammar, Yields(grammar), 6, random);
  for (std::size_t left = random.between(1, 3); left > 0; --left) {
    const auto at = input.begin() + static_cast<std::ptrdiff_t>(random.below(input.size() + 1));
    if (at != input.end() && random.percent(50)) {
      input.erase(at);
    } else {
      input.insert(at, tokens[random.below(tokens.size())]);
    }
  }
  std::erase_if(input, [](Terminal token) { return token.index() < kBuiltInTerminals; });
  return input;
}

/// Tells whether there was a repair to check.
bool check_repair(const Table& table, const Sentence& input, const RepairOptions& options) {
  constexpr int kMostTried = 3;
  std::vector<InputToken> tokens;
  for (const Terminal token : input) tokens.push_back({token});
  tokens.push_back({kEndOfInput});
  const MendedParse parse = parse_mending(table.grammar(), pack(table), tokens, options);
  EveryEdit brute(table, input, options.insertable);
  const std::size_t position = brute.first_error(input);
  EXPECT_EQ(parse.errors.empty() ? SIZE_MAX : parse.errors[0].position, position);
  if (parse.errors.empty()) return false;

  const Sentence prefix(input.begin(), input.begin() + static_cast<std::ptrdiff_t>(position));
  int least = 1;
  while (least <= kMostTried && !brute.can_repair(prefix, position, least)) ++least;
  const auto cost = std::ranges::count_if(
      parse.errors[0].edits, [](Edit edit) { return edit.action != Edit::Action::keep; });
  EXPECT_EQ(cost == 0 || cost > kMostTried ? kMostTried + 1 : cost, least);

  if (std::ranges::any_of(parse.errors, [](const auto& error) { return error.edits.empty(); }))
    return false;
  Sentence repaired;
  for (const MendedParse::Event& event : parse.events) {
    using enum MendedParse::Event::Kind;
    if (event.kind == shift || event.kind == insert) repaired.push_back(event.token);
  }
  std::ptrdiff_t deletions = 0;
  for (const MendedParse::Error& error : parse.errors)
    deletions += std::ranges::count(error.edits, Edit::Action::remove, &Edit::action);
  EXPECT_EQ(
      std::ranges::count(parse.events, MendedParse::Event::Kind::drop, &MendedParse::Event::kind),
      deletions);
  EXPECT_TRUE(parse.is_accepted);
  EXPECT_EQ(brute.first_error(repaired), SIZE_MAX);
  return true;
}

TEST(Repair, CostsTheLeastAndGivesASentence) {
  std::size_t checked = 0;
  for (std::uint64_t seed = 0; seed < 700 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Grammar whole(random_grammar(random));
    const Usefulness usefulness = find_usefulness(whole);
    if (!usefulness.useful[Rule(0)]) continue;
    const Grammar grammar = without_useless(whole, usefulness);
    const TableOptions how{.method = seed % 2 == 0 ? Method::lalr : Method::ielr};
    const Table table = build_table(grammar, how);
    RepairOptions options{.budget = 50'000};
    for (const Terminal token : grammar.terminals()) {
      if (token.index() >= kBuiltInTerminals) options.insertable.push_back(token);
    }
    if (options.insertable.empty() ||
        !verify_table(grammar, pack(table), Parsing::deterministic).loops.empty())
      continue;
    for (int round = 0; round < 6; ++round)
      checked += check_repair(table, damaged_sentence(grammar, options.insertable, random), options)
                     ? 1
                     : 0;
  }
  EXPECT_GT(checked, 1000U);
}

}  // namespace
}  // namespace anoa
