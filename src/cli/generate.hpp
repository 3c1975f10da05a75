// From a grammar file on disk to its parser and reports on disk. Each persona fills in the options.
#pragma once

#include "cli/grammar_options.hpp"
#include "driver/outputs.hpp"

namespace anoa {

struct GenerateOptions {
  enum class Query : std::uint8_t { none, help, version, locale_folder, data_folder };

  GrammarOptions grammar;
  OutputRequest outputs;
  Query query = Query::none;
  bool updates = false;
};

/// Ends the process, or else returns the exit status.
int generate_from(const std::string& grammar_path, const GenerateOptions& options);

}  // namespace anoa
