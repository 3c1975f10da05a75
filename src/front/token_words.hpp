// Tokens as a user types them, to try a grammar without a scanner.
#pragma once

#include <map>

#include "base/failure.hpp"
#include "base/monitor.hpp"
#include "front/spec.hpp"
#include "grammar/yields.hpp"

namespace anoa {

class UnknownToken : public Failure {
 public:
  using Failure::Failure;
};

/// A token is known by its name or its alias, and by a character or an alias without its quotes.
class TokenWords {
 public:
  explicit TokenWords(const Spec& spec);

  Terminal find(std::string_view word) const;
  /// These throw an `UnknownToken` that names the word.
  Terminal require(std::string_view word) const;
  /// White space separates words, but for that within a quoted token. A sign needs none around it,
  /// as in `NUMBER+NUMBER`.
  void append(std::string_view text, Sentence& sentence) const;

 private:
  /// The longest token that `word` starts with, short of cutting a name in two. Empty if none.
  std::string_view first_token_in(std::string_view word) const;

  const Spec& spec_;
  std::size_t longest_word_ = 0;
  std::map<std::string_view, Terminal> terminals_;
};

}  // namespace anoa
