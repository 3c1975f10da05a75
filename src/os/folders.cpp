// The part of files.hpp that is the same on every system.

#include <algorithm>

#include "os/files.hpp"
#include "os/paths.hpp"

namespace anoa {

std::vector<std::string> files_in(const std::string& folder) {
  std::vector<std::string> names;
  std::error_code failure;
  for (const auto& entry : std::filesystem::directory_iterator(path_from(folder), failure)) {
    if (entry.is_regular_file(failure)) names.push_back(text_of(entry.path().filename()));
  }
  std::ranges::sort(names);
  return names;
}

void make_folders(const std::string& path) {
  std::error_code left_to_the_write;
  std::filesystem::create_directories(path_from(path), left_to_the_write);
}

}  // namespace anoa
