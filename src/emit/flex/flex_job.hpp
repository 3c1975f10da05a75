// All that a scanner with flex's interface is written from.
#pragma once

#include "lex/code_words.hpp"
#include "lex/machine.hpp"
#include "source/source_set.hpp"

namespace anoa {

struct FlexJob {
  const SourceSet& sources;
  const LexFile& file;
  const CodeNeeds& needs;
  const LexMachine& machine;

  const CodeNeeds::Action& action_of(Goal goal) const {
    return needs.actions[machine.targets[goal].rule - file.rules.data()];
  }
};

}  // namespace anoa
