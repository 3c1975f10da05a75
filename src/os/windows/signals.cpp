#include "os/signals.hpp"

#include <atomic>
#include <thread>

#include "os/windows/handle.hpp"

namespace anoa {
namespace {

/// A handler of Ctrl+C takes no argument of ours.
std::atomic<bool>& is_interrupted() {
  static std::atomic<bool> flag = false;
  return flag;
}

BOOL WINAPI note_interruption(DWORD /*event*/) {
  is_interrupted() = true;
  return TRUE;
}

}  // namespace

struct HeldSignals::Mask {};

HeldSignals::HeldSignals() { SetConsoleCtrlHandler(note_interruption, TRUE); }

HeldSignals::~HeldSignals() {
  SetConsoleCtrlHandler(note_interruption, FALSE);
  if (any_due()) ExitProcess(STATUS_CONTROL_C_EXIT);
}

bool HeldSignals::any_due() const { return is_interrupted(); }

bool HeldSignals::take_request_to_stop(std::chrono::milliseconds patience) const {
  std::this_thread::sleep_for(patience);
  return is_interrupted().exchange(false);
}

}  // namespace anoa
