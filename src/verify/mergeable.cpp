#include "verify/mergeable.hpp"

namespace anoa {
namespace {

bool cells_agree(Machine& machine, PackedState one, PackedState other,
                 const BitMatrix<PackedState, Terminal>& prescribed) {
  std::vector<Action> actions;
  for (const Terminal terminal : prescribed[one]) {
    if (!prescribed[other].contains(terminal)) continue;
    const std::span<const Action> first = machine.actions(one.index(), terminal);
    actions.assign(first.begin(), first.end());
    if (!std::ranges::equal(actions, machine.actions(other.index(), terminal))) return false;
  }
  return true;
}

bool can_merge(Machine& machine, const Shape& shape,
               const BitMatrix<PackedState, Terminal>& prescribed,
               std::pair<PackedState, PackedState> pair) {
  IdVector<PackedState, PackedState> classes;
  for (const PackedState state : shape.items.ids()) classes.push_back(state);
  const auto members_of = [&](PackedState state) {
    std::vector<PackedState> members;
    std::ranges::copy_if(shape.reached, std::back_inserter(members),
                         [&](PackedState other) { return classes[other] == classes[state]; });
    return members;
  };
  for (std::vector due{pair}; !due.empty();) {
    const auto [one, other] = due.back();
    due.pop_back();
    if (classes[one] == classes[other]) continue;
    const std::vector<PackedState> joining = members_of(other);
    for (const PackedState present : members_of(one)) {
      const auto agrees = [&](PackedState state) {
        return cells_agree(machine, present, state, prescribed);
      };
      if (!std::ranges::all_of(joining, agrees)) return false;
    }
    for (const PackedState state : joining) classes[state] = classes[one];
    // States that agree take the same shifts.
    for (std::size_t i = 0; i < shape.transitions[one].size(); ++i) {
      due.emplace_back(shape.transitions[one][i].target, shape.transitions[other][i].target);
    }
  }
  return true;
}

}  // namespace

std::optional<std::pair<PackedState, PackedState>> find_mergeable(
    Machine& machine, const Shape& shape, const BitMatrix<PackedState, Terminal>& prescribed) {
  std::vector<PackedState> states = shape.reached;
  std::ranges::sort(states, {},
                    [&](PackedState state) { return std::pair(shape.items[state], state); });
  for (auto one = states.begin(); one != states.end(); ++one) {
    for (auto other = one + 1; other != states.end() && shape.items[*other] == shape.items[*one];
         ++other) {
      if (can_merge(machine, shape, prescribed, {*one, *other})) return std::pair(*one, *other);
    }
  }
  return std::nullopt;
}

}  // namespace anoa
