#include "emit/language.hpp"

#include <algorithm>

namespace anoa {

Targets all_targets() {
  static const std::vector<const Target*> kTargets = [] {
    std::vector<const Target*> targets;
    std::ranges::transform(registered_languages(), std::back_inserter(targets),
                           [](const Language* language) { return &language->target; });
    return targets;
  }();
  return kTargets;
}

const Language& language_of(const Target& target) {
  const Targets targets = all_targets();
  return *registered_languages().at(std::ranges::find(targets, &target) - targets.begin());
}

}  // namespace anoa
