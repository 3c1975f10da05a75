// Stops the construction of an automaton that outgrows its limit.
#pragma once

#include <cstddef>
#include <string_view>

#include "base/failure.hpp"
#include "base/monitor.hpp"

namespace anoa {

inline constexpr std::size_t kDefaultStateLimit = 1'000'000;

class TooManyStates : public Failure {
 public:
  TooManyStates(std::string_view automaton, std::size_t limit);
};

struct Budget {
  std::size_t state_limit = kDefaultStateLimit;
  Monitor* monitor = &Monitor::none();

  /// Called for each new state. Throws `TooManyStates`.
  void check(std::string_view automaton, std::size_t states) const {
    constexpr std::size_t kReportInterval = 4096;
    if (states > state_limit) throw TooManyStates(automaton, state_limit);
    if (states % kReportInterval == 0) monitor->advance(states, "states");
  }
};

}  // namespace anoa
