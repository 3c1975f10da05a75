// The page that `--html` writes: one file, with the code of `skeletons/html/` and its data.
#pragma once

#include <string>
#include <string_view>

#include "source/source_file.hpp"

namespace anoa {

/// `table` is the text of `--json`, and `explanations` that of `anoa explain --json`.
std::string html_report(const SourceFile& source, std::string_view table,
                        std::string_view explanations);

}  // namespace anoa
