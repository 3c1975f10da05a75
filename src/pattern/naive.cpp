#include "pattern/naive.hpp"

namespace anoa {
namespace {

std::vector<Word> followed_by(const std::vector<Word>& first, const std::vector<Word>& second) {
  std::vector<Word> both(first.size());
  for (std::size_t begin = 0; begin < first.size(); ++begin) {
    for (std::size_t middle = begin; middle < first.size(); ++middle) {
      if (((first[begin] >> middle) & 1) != 0) both[begin] |= second[middle];
    }
  }
  return both;
}

void include(std::vector<Word>& all, const std::vector<Word>& more) {
  std::ranges::transform(all, more, all.begin(), std::bit_or());
}

}  // namespace

NaiveMatcher::NaiveMatcher(const Patterns& patterns, std::string_view text) : text_(text) {
  assert(text.size() <= kLongestText);
  for (const Pattern pattern : patterns.ids()) relations_.push_back(relation_of(patterns, pattern));
}

NaiveMatcher::Relation NaiveMatcher::identity() const {
  Relation relation;
  for (std::size_t at = 0; at <= text_.size(); ++at) relation.push_back(Word{1} << at);
  return relation;
}

NaiveMatcher::Relation NaiveMatcher::relation_of(const Patterns& patterns, Pattern pattern) const {
  const Patterns::Node& node = patterns[pattern];
  const std::span<const Pattern> parts = patterns.parts(pattern);
  Relation relation(text_.size() + 1);
  switch (node.kind) {
    case Patterns::Kind::bytes:
      for (std::size_t at = 0; at < text_.size(); ++at) {
        if (patterns.sets()[node.set].contains(text_[at])) relation[at] = Word{2} << at;
      }
      break;
    case Patterns::Kind::sequence:
      relation = identity();
      for (const Pattern part : parts) relation = followed_by(relation, relations_[part]);
      break;
    case Patterns::Kind::choice:
      for (const Pattern part : parts) include(relation, relations_[part]);
      break;
    case Patterns::Kind::repetition: return repeated(relations_[parts[0]], node.rounds);
  }
  return relation;
}

NaiveMatcher::Relation NaiveMatcher::repeated(const Relation& once, Bounds rounds) const {
  // Past the least number of rounds, no more are needed than the text has bytes.
  const std::size_t most = std::min<std::size_t>(rounds.most, rounds.least + text_.size());
  Relation all(text_.size() + 1);
  Relation exactly = identity();
  for (std::size_t count = 0; count <= most; ++count) {
    if (count >= rounds.least) include(all, exactly);
    exactly = followed_by(exactly, once);
  }
  return all;
}

}  // namespace anoa
