#include "os/posix/descriptor.hpp"

#include <cerrno>
#include <cstring>

#include <poll.h>

#include "base/failure.hpp"
#include "base/monitor.hpp"
#include "base/text.hpp"

namespace anoa {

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

}  // namespace anoa
