// Tries edits on a copy of a grammar's text, and keeps those that do what they promise.
#pragma once

#include <map>

#include "driver/compilation.hpp"
#include "driver/fixes/grammar_edit.hpp"

namespace anoa {

class Fixer {
 public:
  /// An edit that has passed: the grammar builds, and has fewer conflicts, none of them new.
  struct Outcome {
    std::vector<FixIt> replacements;  // With any `%expect` brought up to date.
    std::string effect;               // What it does to the parser, in whole lines.
    ConflictCounts left;
  };

  Fixer(Compilation& original, Request request);

  /// Sets `fix` and `advice` of each. A fix has the number of its explanation.
  void add_fixes(std::span<Explanation> explanations);
  /// Those fixes together. Throws `Failure` if there is no such fix, or if they do not go together.
  Outcome combine(std::span<const std::size_t> numbers);

 private:
  std::optional<Outcome> attempt(GrammarEdit edit, std::span<const Conflict> targets);
  std::string edited_text(std::span<const FixIt> replacements) const;
  bool is_better(const Table& table, std::span<const Conflict> targets) const;
  GrammarEdit expecting(ConflictCounts counts);

  Compilation& original_;
  Request request_;
  Compilation with_tree_;
  std::map<std::size_t, GrammarEdit> fixes_;
};

}  // namespace anoa
