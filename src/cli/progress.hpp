// Times the phases of a run, and shows a long one's progress on a terminal.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "base/monitor.hpp"

namespace anoa {

class Progress : public Monitor {
 public:
  Progress() = default;
  ~Progress() override { erase(); }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void begin_phase(std::string_view name) override;
  void advance(std::size_t count, std::string_view unit) override;

  /// Takes the progress line off the terminal, so that something else can be printed.
  void erase();
  /// Ends the last phase, and gives the table of `--trace=time`.
  std::string times();

 private:
  using Clock = std::chrono::steady_clock;
  struct Phase {
    std::string_view name;
    Clock::time_point start;
  };

  std::vector<Phase> phases_;
  Clock::time_point next_update_ = Clock::now() + std::chrono::seconds(1);
  bool shown_ = false;
};

}  // namespace anoa
