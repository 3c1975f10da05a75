// The oracle for the automata: what patterns match, straight from their definition.
#pragma once

#include <string_view>

#include "pattern/patterns.hpp"

namespace anoa {

/// For every pattern, which parts of one short text it matches.
class NaiveMatcher {
 public:
  static constexpr std::size_t kLongestText = kWordBits - 1;

  NaiveMatcher(const Patterns& patterns, std::string_view text);

  bool matches(Pattern pattern, std::size_t begin, std::size_t end) const {
    return ((relations_[pattern][begin] >> end) & 1) != 0;
  }

 private:
  /// For each position at which a match may begin, a bit for each at which it then ends.
  using Relation = std::vector<Word>;

  Relation identity() const;
  Relation relation_of(const Patterns& patterns, Pattern pattern) const;
  Relation repeated(const Relation& once, Bounds rounds) const;

  std::string_view text_;
  IdVector<Pattern, Relation> relations_;
};

}  // namespace anoa
