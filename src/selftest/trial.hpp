// All the checks on one random grammar.
#pragma once

#include <optional>
#include <string>

#include "lr/build.hpp"

namespace anoa {

/// A grammar, with the options and the inputs to try it with. A seed determines all of it.
struct Trial {
  std::uint64_t seed;
  GrammarDefinition grammar;
  TableOptions options;  // The method is ignored.
};

Trial make_trial(std::uint64_t seed);

struct Defect {
  std::string_view check;  // A string literal.
  Method method;
  std::string details;
};

/// How many grammars of a run had each property. It shows whether the run was hard enough.
struct Tally {
  std::uint64_t compared = 0;
  std::uint64_t skipped = 0;  // No sentence, or too many canonical states.
  std::uint64_t with_useless_rules = 0;
  std::uint64_t split = 0;
  std::uint64_t lalr_conflict_only = 0;  // LALR has a conflict, and canonical LR(1) has none.
  std::uint64_t lalr_differs = 0;
  std::uint64_t over_split = 0;  // Merging took states from what the paper's IELR gives.
  std::uint64_t can_loop = 0;

  Tally& operator+=(const Tally& other);
};

std::optional<Defect> run_trial(const Trial& trial, Tally& tally);

/// Why the corpus is too easy to mean much, or nothing.
std::string weakness_of(const Tally& tally);

}  // namespace anoa
