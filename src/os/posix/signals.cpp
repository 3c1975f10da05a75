#include "os/signals.hpp"

#include <array>
#include <csignal>
#include <span>
#include <thread>

namespace anoa {
namespace {

constexpr std::array kEndingSignals{SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                    SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

sigset_t set_of(std::span<const int> signals) {
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : signals) sigaddset(&set, signal);
  return set;
}

bool is_pending(int signal) {
  sigset_t pending;
  sigpending(&pending);
  return sigismember(&pending, signal) == 1;
}

}  // namespace

struct HeldSignals::Mask {
  sigset_t signals{};
};

HeldSignals::HeldSignals() : before_(std::make_unique<Mask>()) {
  const sigset_t ending = set_of(kEndingSignals);
  pthread_sigmask(SIG_BLOCK, &ending, &before_->signals);
}

HeldSignals::~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_->signals, nullptr); }

bool HeldSignals::any_due() const {
  for (const int signal : kEndingSignals) {
    struct sigaction handling{};
    if (is_pending(signal) && sigismember(&before_->signals, signal) == 0 &&
        sigaction(signal, nullptr, &handling) == 0 && handling.sa_handler == SIG_DFL) {
      return true;
    }
  }
  return false;
}

bool HeldSignals::take_request_to_stop(std::chrono::milliseconds patience) const {
  std::this_thread::sleep_for(patience);
  for (const int signal : {SIGINT, SIGTERM}) {
    if (!is_pending(signal) || sigismember(&before_->signals, signal) == 1) continue;
    const sigset_t one = set_of({&signal, 1});
    int taken = 0;
    return sigwait(&one, &taken) == 0;
  }
  return false;
}

}  // namespace anoa
