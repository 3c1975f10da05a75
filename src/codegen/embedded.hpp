// Files that the build makes part of the program; see `cmake/embed.cmake`.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace anoa {

struct EmbeddedFile {
  std::string_view path;
  std::string_view text;
};

/// Throws `std::logic_error` if there is no such file.
std::string_view embedded_text(std::span<const EmbeddedFile> files, std::string_view path);

/// `path` is relative to `skeletons/`.
std::string_view skeleton_text(std::string_view path);
/// The texts of all files in a folder of `skeletons/`, such as "c/".
std::vector<std::string_view> skeleton_texts(std::string_view folder);

}  // namespace anoa
