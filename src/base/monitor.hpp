// How a long computation tells its caller where it is.
#pragma once

#include <cstddef>
#include <string_view>

namespace anoa {

/// Told of progress. It cannot change a result, so stages stay free of clocks and terminals.
class Monitor {
 public:
  virtual ~Monitor() = default;
  /// The previous phase has ended. `name` is a string literal.
  virtual void begin_phase(std::string_view /*name*/) {}
  /// The current phase has dealt with `count` of `unit` so far.
  virtual void advance(std::size_t /*count*/, std::string_view /*unit*/) {}

  /// One that does nothing.
  static Monitor& none() {
    static Monitor monitor;
    return monitor;
  }
};

}  // namespace anoa
