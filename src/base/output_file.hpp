// A file that is to be written.
#pragma once

#include <string>
#include <string_view>

namespace anoa {

struct OutputFile {
  std::string path;
  std::string text;
};

/// What follows the last '/'.
inline std::string_view base_name(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

}  // namespace anoa
