#include "cli/progress.hpp"

#include <utility>

#include "base/text.hpp"
#include "os/terminal.hpp"

namespace anoa {

void Progress::begin_phase(std::string_view name) {
  phases_.push_back({name, Clock::now()});
  advance(0, "");
}

void Progress::advance(std::size_t count, std::string_view unit) {
  const Clock::time_point now = Clock::now();
  if (now < next_update_ || phases_.empty()) return;
  next_update_ = now + std::chrono::milliseconds(200);
  if (!errors_go_to_terminal()) return;
  shown_ = true;
  print_error(sformat("\r\033[K{}{}", phases_.back().name,
                      count > 0 ? sformat(": {} {}", count, unit) : ""));
}

void Progress::erase() {
  if (std::exchange(shown_, false)) print_error("\r\033[K");
}

std::string Progress::times() {
  phases_.push_back({"total", Clock::now()});
  const auto line = [](std::string_view name, Clock::duration time) {
    return sformat("{:<28}{:9.2f} ms\n", name,
                   std::chrono::duration<double, std::milli>(time).count());
  };
  std::string text;
  for (std::size_t i = 0; i + 1 < phases_.size(); ++i) {
    text += line(phases_[i].name, phases_[i + 1].start - phases_[i].start);
  }
  return text + line("total", phases_.back().start - phases_.front().start);
}

}  // namespace anoa
