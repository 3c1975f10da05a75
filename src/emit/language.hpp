// A language that anoa generates. Each has a folder here and one in `skeletons/`, defines the
// function NAME_language, and is named once in the list `languages` of `src/CMakeLists.txt`.
#pragma once

#include "emit/job.hpp"

namespace anoa {

struct Language {
  Target target;
  /// The parser, and its headers if it has any.
  std::vector<OutputFile> (*emit)(const Job& job, Diagnostics& diagnostics);
};

// The build declares each NAME_language here, and lists them in `registered_languages`.
#include "languages.inc"

/// Those of all the languages, for `Settings::targets`.
Targets all_targets();

/// `target` is one of those.
const Language& language_of(const Target& target);

}  // namespace anoa
