// anoa keeps paths in UTF-8, which is not what `std::filesystem` takes a string for on Windows.
#pragma once

#include <filesystem>
#include <string>

namespace anoa {

inline std::filesystem::path path_from(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

inline std::string text_of(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace anoa
