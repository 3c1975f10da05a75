#include "run/sentences.hpp"

namespace anoa {

Sentence random_sentence(const Grammar& grammar, const Yields& yields, std::size_t choices,
                         Random& random) {
  const std::span<const Symbol> rhs = grammar.rhs(random.pick(grammar.rules_of(kAccept)));
  Sentence sentence;
  yields.append_random(rhs.first(rhs.size() - 1), choices, random, sentence);
  return sentence;
}

void damage(const Grammar& grammar, Sentence& sentence, Random& random) {
  const Terminal any(random.between(kUndefinedToken.index(), grammar.terminal_count() - 1));
  const std::size_t position = random.below(sentence.size() + 1);
  const auto at = sentence.begin() + static_cast<std::ptrdiff_t>(position);
  switch (at == sentence.end() ? 0 : random.below(4)) {
    case 0: sentence.insert(at, any); break;
    case 1: sentence.erase(at); break;
    case 2: *at = any; break;
    default: sentence.resize(position);
  }
}

}  // namespace anoa
