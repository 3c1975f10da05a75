// Putting off the signals that end a program.
#pragma once

#include <chrono>
#include <memory>

namespace anoa {

/// While it lives, the signals that end a program wait, also in the threads that it starts.
class HeldSignals {
 public:
  HeldSignals();
  ~HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;

  /// Whether one is waiting that will end the program. One that the program's parent had blocked
  /// or ignored will not.
  bool any_due() const;

  /// Sleeps for `patience`, and says whether SIGINT or SIGTERM is then waiting. If so, it takes
  /// that signal, which no longer ends the program.
  bool take_request_to_stop(std::chrono::milliseconds patience) const;

 private:
  struct Mask;
  std::unique_ptr<Mask> before_;
};

}  // namespace anoa
