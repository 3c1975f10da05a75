#include "target/target.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace anoa {

bool Target::honours(const Variable& variable, const Skeleton& skeleton) const {
  const auto lists = [&](std::string_view names) {
    return std::ranges::count(split(names, ' '), variable.name) > 0;
  };
  return variable.scope == Variable::Scope::all || lists(variables) || lists(skeleton.variables);
}

bool Target::honours(Directive directive) const {
  return std::ranges::count(kOptionalDirectives, directive) == 0 ||
         std::ranges::count(directives, directive) > 0;
}

const Target* find_target(Targets targets, std::string_view name) {
  const auto found = std::ranges::find(targets, to_lower(name), &Target::name);
  return found == targets.end() ? nullptr : *found;
}

std::pair<const Target*, const Skeleton*> find_skeleton(Targets targets, std::string_view name) {
  for (const Target* target : targets) {
    const auto found = std::ranges::find(target->skeletons, name, &Skeleton::name);
    if (found != target->skeletons.end()) return {target, &*found};
  }
  return {};
}

std::string list_targets(Targets targets) {
  std::vector<std::string_view> names;
  std::ranges::transform(targets, std::back_inserter(names), &Target::name);
  return alternatives(names);
}

std::string list_skeletons(Targets targets, bool Skeleton::* ability) {
  std::vector<std::string_view> names;
  for (const Target* target : targets) {
    for (const Skeleton& skeleton : target->skeletons) {
      if (ability == nullptr || skeleton.*ability) names.push_back(skeleton.name);
    }
  }
  return alternatives(names);
}

}  // namespace anoa
