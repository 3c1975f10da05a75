// The names of the files that a run writes, by Bison's rules.
#pragma once

#include <string>
#include <vector>

#include "front/settings.hpp"

namespace anoa {

/// `--file-prefix-map`: how paths are to appear inside the files written.
class PathMap {
 public:
  void add(std::string from, std::string to) {
    rules_.emplace_back(std::move(from), std::move(to));
  }
  std::string operator()(std::string_view path) const;

 private:
  std::vector<std::pair<std::string, std::string>> rules_;
};

struct FileNames {
  std::string parser;
  std::string header;     // Empty if there is none.
  std::string stem;       // For reports: "dir/calc" for "dir/calc.tab.c".
  std::string directory;  // With its '/', or empty.
  PathMap shown;
};

FileNames name_files(std::string_view grammar_path, const Settings& settings, PathMap shown = {});

/// What follows the last '/'.
std::string_view base_name(std::string_view path);

}  // namespace anoa
