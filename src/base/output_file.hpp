// A file that is to be written.
#pragma once

#include <string>
#include <string_view>

namespace anoa {

struct OutputFile {
  std::string path;
  std::string text;
};

#ifdef _WIN32
inline constexpr std::string_view kFolderEnds = "/\\:";
#else
inline constexpr std::string_view kFolderEnds = "/";
#endif

/// What follows the last folder or drive.
inline std::string_view base_name(std::string_view path) {
  return path.substr(path.find_last_of(kFolderEnds) + 1);
}

}  // namespace anoa
