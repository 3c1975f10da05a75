#include "emit/c_family/c_words.hpp"

#include "emit/matcher/c_matcher.hpp"
#include "pattern/words.hpp"

namespace anoa {
namespace {

/// The token's code if the rule does no more than return it, and otherwise 0.
std::uint32_t plain_code(const Spec& spec, const TokenRule& rule) {
  const bool is_plain = rule.token && !rule.action && !rule.changes_mode() && !rule.fallback &&
                        !rule.ends_line && spec.symbols[Grammar::symbol(rule.token)].type.empty();
  return is_plain ? spec.info(rule.token).code : 0;
}

std::vector<std::uint32_t> roles_of(const WordPlan& plan) {
  std::vector<std::uint32_t> roles(kByteCount);
  for (const auto& [bytes, bit] :
       {std::pair(plan.firsts, 1U), {plan.parts, 2U}, {plan.extenders, 4U}}) {
    for (const Byte byte : bytes.members()) roles[byte] |= bit;
  }
  return roles;
}

}  // namespace

void bind_c_words(const Job& job, Bindings& bindings) {
  constexpr std::size_t kVectorBytes = 16;
  const Lexicon& lexicon = *job.spec.lexicon;
  const std::optional<WordPlan> plan = plan_words(lexicon.dfa, Entry(0));
  bindings.flag("words", plan.has_value());
  if (!plan) return;
  std::vector<std::uint32_t> letters;
  std::vector<std::uint32_t> offsets{0};
  std::vector<std::uint32_t> rules{0};
  std::vector<std::uint32_t> codes{0};
  for (const auto& [text, goal] : plan->keywords) {
    letters.insert(letters.end(), text.begin(), text.end());
    offsets.push_back(letters.size());
    rules.push_back(goal.index() + 1);
    codes.push_back(plain_code(job.spec, lexicon.rules[goal]));
  }
  letters.resize(letters.size() + kVectorBytes);
  bind_c_array("words.roles", roles_of(*plan), bindings);
  bind_c_array("words.slots", plan->slots, bindings);
  bind_c_array("words.letters", std::move(letters), bindings);
  bind_c_array("words.offsets", std::move(offsets), bindings);
  bind_c_array("words.rules", std::move(rules), bindings);
  bind_c_array("words.codes", std::move(codes), bindings);
  bindings.text("words.stops", vector_test_against(plan->parts).value_or(""));
  bindings.flag("words.ignores_case", plan->ignores_case);
  bindings.number("words.name", plan->name.index() + 1);
  bindings.number("words.multiplier", plan->multiplier);
  bindings.number("words.shift", plan->shift);
}

}  // namespace anoa
