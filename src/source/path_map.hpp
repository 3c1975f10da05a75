// `--file-prefix-map`: how paths are to appear inside the files written.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace anoa {

class PathMap {
 public:
  void add(std::string from, std::string to) {
    rules_.emplace_back(std::move(from), std::move(to));
  }

  /// The first rule that fits counts.
  std::string operator()(std::string_view path) const {
    for (const auto& [from, to] : rules_) {
      if (path.starts_with(from)) return to + std::string(path.substr(from.size()));
    }
    return std::string(path);
  }

 private:
  std::vector<std::pair<std::string, std::string>> rules_;
};

}  // namespace anoa
