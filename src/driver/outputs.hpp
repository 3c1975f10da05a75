// The files that a run makes of a grammar: its parser and its reports.
#pragma once

#include "driver/compilation.hpp"
#include "report/text_report.hpp"

namespace anoa {

/// A file beside the parser. An empty name stands for the usual one.
using ExtraFile = std::optional<std::string>;

struct OutputRequest {
  bool syntax_only = false;  // Check the grammar and its table, and make no file.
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

struct Outputs {
  std::vector<OutputFile> code;  // The parser first. Empty if the run has failed.
  std::vector<OutputFile> reports;
};

/// Runs the whole pipeline. What it has to say is in the compilation's diagnostics.
Outputs make_outputs(Compilation& compilation, const OutputRequest& request);

}  // namespace anoa
