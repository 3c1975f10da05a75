// The command line of generation, which is Bison's.
#pragma once

#include <optional>

#include "cli/grammar_options.hpp"
#include "emit/file_names.hpp"
#include "report/text_report.hpp"

namespace anoa {

/// A file beside the parser. An empty name stands for the usual one.
using ExtraFile = std::optional<std::string>;

struct GenerateOptions {
  enum class Query : std::uint8_t { none, help, version, locale_folder, data_folder };

  GrammarOptions grammar;
  Query query = Query::none;
  bool updates = false;
  bool syntax_only = false;
  bool verifies = false;
  bool reports = false;
  ReportParts report_parts;
  std::string report_file;
  ExtraFile graph;
  ExtraFile xml;
  ExtraFile html;
  ExtraFile json;
  PathMap path_map;
};

/// The options that fill in `options`, which must outlive them.
std::vector<OptionGroup> generate_option_groups(GenerateOptions& options);

/// Runs the pipeline, and returns the exit status.
int generate_from(const std::string& grammar_path, const GenerateOptions& options);

/// What `-y` and the name `yacc` mean.
void emulate_yacc(GrammarOptions& options);

}  // namespace anoa
