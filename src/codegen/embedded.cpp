#include "codegen/embedded.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "base/text.hpp"

namespace anoa {
namespace {

constexpr auto kSkeletons = std::to_array<EmbeddedFile>({
#include "skeletons.inc"
});

}  // namespace

std::string_view embedded_text(std::span<const EmbeddedFile> files, std::string_view path) {
  const auto found = std::ranges::find(files, path, &EmbeddedFile::path);
  if (found == files.end()) throw std::logic_error(sformat("no file {} is embedded", path));
  return found->text;
}

std::string_view skeleton_text(std::string_view path) { return embedded_text(kSkeletons, path); }

std::vector<std::string_view> skeleton_texts(std::string_view folder) {
  std::vector<std::string_view> texts;
  for (const EmbeddedFile& skeleton : kSkeletons) {
    if (skeleton.path.starts_with(folder)) texts.push_back(skeleton.text);
  }
  return texts;
}

}  // namespace anoa
