// The page that `--html` writes: one file, with the code of `web/` and its data.
#pragma once

#include <string>
#include <string_view>

#include "front/spec.hpp"

namespace anoa {

/// `table` is the text of `--json`, and `explanations` that of `anoa explain --json`.
std::string html_report(const Spec& spec, std::string_view table, std::string_view explanations);

}  // namespace anoa
