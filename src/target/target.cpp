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

}  // namespace anoa
