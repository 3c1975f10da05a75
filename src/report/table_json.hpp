// The grammar and its resolved table, as `--json` writes them. docs/reports.md has the format.
#pragma once

#include <string>

#include "front/spec.hpp"
#include "lr/build.hpp"
#include "source/path_map.hpp"

namespace anoa {

/// `options` are those that `table` was built with.
std::string table_json(const Spec& spec, const Table& table, const TableOptions& options,
                       const PathMap& shown);

}  // namespace anoa
