// From the text of a `.l` file to its scanner and reports, as values.
#pragma once

#include "base/output_file.hpp"
#include "lex/settings.hpp"
#include "source/diagnostics.hpp"
#include "source/source_set.hpp"

namespace anoa {

struct ScannerInput {
  std::string name;
  std::string bytes;
};

struct ScannerResult {
  SourceSet sources;
  Diagnostics diagnostics;
  /// The rest is empty after an error.
  std::vector<OutputFile> files;
  std::string standard_output;
  std::string remarks;  // For standard error.
};

/// The inputs are read as one text, and there is at least one.
ScannerResult generate_scanner(std::vector<ScannerInput> inputs, LexSettings settings);

}  // namespace anoa
