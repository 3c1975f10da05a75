#include "run/sentences.hpp"

#include <bit>

#include "run/forest.hpp"

namespace anoa {

Sentence random_sentence(const Grammar& grammar, const Yields& yields, std::size_t choices,
                         Random& random) {
  const std::span<const Symbol> rhs = grammar.rhs(random.pick(grammar.rules_of(kAccept)));
  Sentence sentence;
  yields.append_random(rhs.first(rhs.size() - 1), choices, random, sentence);
  return sentence;
}

AcceptedSentences::AcceptedSentences(Machine& machine, std::size_t most_links)
    : machine_(machine),
      most_links_(most_links),
      yields_(machine.grammar()),
      steering_(machine, yields_) {}

/// Parsing a long ambiguous sentence takes cubic time, where steering a new one is linear.
bool AcceptedSentences::is_seen_to_parse(const Sentence& sentence, std::size_t effort) const {
  constexpr std::size_t kLinksForEachToken = 100;
  constexpr std::size_t kLinksForAny = 100'000;
  const std::size_t links =
      effort *
      (kLinksForAny + (kLinksForEachToken * (sentence.size() + machine_.grammar().item_count())));
  try {
    return bool{
        parse_forest(machine_, sentence, {.parses = 0, .links = std::min(links, most_links_)})
            .root};
  } catch (const ForestTooLarge&) {
    return false;
  }
}

std::optional<Sentence> AcceptedSentences::draw(std::size_t choices, Random& random) const {
  constexpr std::size_t kAttempts = 1000;
  constexpr std::size_t kAttemptsAtOneSize = 8;
  for (std::size_t attempt = 0; attempt < kAttempts; ++attempt) {
    // Each attempt has fewer free choices. After the one with none, they start again from a few.
    std::size_t size =
        choices >> std::min<std::size_t>(attempt / kAttemptsAtOneSize, std::bit_width(choices));
    if (size == 0) size = std::min(choices, attempt % kAttemptsAtOneSize);
    // A derivation can end before its choices are used up, so take the longest of a few.
    Sentence sentence;
    for (int draw = 0; draw < 3; ++draw) {
      Sentence drawn = random_sentence(machine_.grammar(), yields_, size, random);
      if (drawn.size() >= sentence.size()) sentence = std::move(drawn);
    }
    if (is_seen_to_parse(sentence, attempt + 1)) return sentence;
    if (std::optional<Sentence> steered = steering_.sentence(size, random)) return steered;
  }
  return std::nullopt;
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
