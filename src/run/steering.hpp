// Random sentences that a table is sure to accept.
//
// Precedence makes a parser reject some of what its grammar derives, and so nearly every long
// random sentence. Here a derivation grows from right to left, so that the state before a phrase
// and the token after it are both known, and only those rules are chosen by which the parser
// reduces there.
#pragma once

#include <optional>

#include "grammar/yields.hpp"
#include "run/machine.hpp"

namespace anoa {

class Steering {
 public:
  Steering(Machine& machine, const Yields& yields);

  /// Chooses up to `choices` rules freely, and then the shortest that the parser allows. Nothing
  /// if it meets too many dead ends, which keeps the time linear in the size of the result.
  std::optional<Sentence> sentence(std::size_t choices, Random& random) const;

 private:
  class Generator;

  Machine& machine_;
  const Yields& yields_;
  IdVector<Symbol, bool> unbounded_;  // Has derivations of any size.
};

}  // namespace anoa
