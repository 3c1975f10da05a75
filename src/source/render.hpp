// Diagnostics as text for a terminal or an editor.
#pragma once

#include <string>

#include "source/diagnostics.hpp"
#include "source/source_set.hpp"

namespace anoa {

struct DiagnosticStyle {
  bool carets = true;
  bool color = false;
  bool fix_it_lines = false;  // In the format of GCC's -fdiagnostics-parseable-fixits.
};

/// "calc.y:3.8-10"
std::string describe(const SourceFile& source, Span span);

/// The first line of `span` with its number, and a caret under it.
std::string quote_source(const SourceFile& source, Span span);

/// Past a hundred errors, only their number is given.
std::string render(const SourceSet& sources, const Diagnostics& diagnostics,
                   const DiagnosticStyle& style);

}  // namespace anoa
