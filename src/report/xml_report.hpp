// The report that `--xml` writes. Tools read it, so it has Bison's elements and attributes.
#pragma once

#include <string>

#include "front/spec.hpp"
#include "lr/table.hpp"
#include "source/path_map.hpp"

namespace anoa {

std::string xml_report(const Spec& spec, const Table& table, const PathMap& shown);

}  // namespace anoa
