#include "base/descriptor.hpp"

#include <array>
#include <cerrno>
#include <cstring>

#include <poll.h>

#include "base/monitor.hpp"
#include "base/text.hpp"

namespace anoa {
namespace {

constexpr std::array kEndingSignals{SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                    SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

}  // namespace

bool can_retry(int descriptor, short events) {
  // The program's parent may have made a standard descriptor non-blocking.
  if (errno != EAGAIN) return errno == EINTR;
  pollfd wanted{descriptor, events, 0};
  return poll(&wanted, 1, -1) >= 0 || errno == EINTR;
}

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written < 0 && !can_retry(descriptor, POLLOUT)) return false;
    if (written > 0) text.remove_prefix(written);
  }
  return true;
}

void fail_to(std::string_view verb, std::string_view path) {
  throw Failure(sformat("cannot {} {}: {}", verb, path, std::strerror(errno)));
}

HeldSignals::HeldSignals() {
  sigset_t ending;
  sigemptyset(&ending);
  for (const int signal : kEndingSignals) sigaddset(&ending, signal);
  pthread_sigmask(SIG_BLOCK, &ending, &before_);
}

bool HeldSignals::any_due() const {
  sigset_t pending;
  sigpending(&pending);
  for (const int signal : kEndingSignals) {
    struct sigaction handling{};
    if (sigismember(&pending, signal) == 1 && sigismember(&before_, signal) == 0 &&
        sigaction(signal, nullptr, &handling) == 0 && handling.sa_handler == SIG_DFL) {
      return true;
    }
  }
  return false;
}

}  // namespace anoa
