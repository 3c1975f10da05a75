// The names of the files that a run writes, by Bison's rules.
#pragma once

#include <string>

#include "base/output_file.hpp"
#include "front/settings.hpp"
#include "source/path_map.hpp"

namespace anoa {

struct FileNames {
  std::string parser;
  std::string header;     // Empty if there is none.
  std::string stem;       // For reports: "dir/calc" for "dir/calc.tab.c".
  std::string directory;  // With its '/', or empty.
  PathMap shown;
};

FileNames name_files(std::string_view grammar_path, const Settings& settings, PathMap shown = {});

}  // namespace anoa
