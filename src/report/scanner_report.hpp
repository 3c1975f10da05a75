// What flex's options -b, -p, -v and -T print about a scanner.
#pragma once

#include "lex/code_words.hpp"
#include "lex/machine.hpp"
#include "source/source_set.hpp"

namespace anoa {

/// The states in which a match can fail, so that the scanner must go back to a shorter one. It has
/// exactly one line if there are none, which PostgreSQL's build tests.
std::string backup_report(const SourceSet& sources, const LexFile& file, const LexMachine& machine);

/// A line for each rule that makes the scanner read its text twice.
std::string performance_report(const SourceSet& sources, const LexFile& file,
                               const CodeNeeds& needs, const LexMachine& machine);

std::string sizes_report(const LexFile& file, const LexMachine& machine);

/// Every state with its moves.
std::string states_report(const SourceSet& sources, const LexFile& file, const LexMachine& machine);

}  // namespace anoa
