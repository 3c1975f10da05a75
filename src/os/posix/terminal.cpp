#include "os/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "os/posix/descriptor.hpp"

namespace anoa {

void reserve_standard_descriptors() {
  for (const int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    // Opened the wrong way round, it still fails when it is used. It takes the lowest free number.
    if (fcntl(number, F_GETFD) < 0) {
      open("/dev/null", (number == STDIN_FILENO ? O_WRONLY : O_RDONLY) | O_CLOEXEC);
    }
  }
}

std::string read_some_input() {
  std::string bytes(std::size_t{1} << 16, '\0');
  ssize_t count = 0;
  while ((count = read(STDIN_FILENO, bytes.data(), bytes.size())) < 0) {
    if (!can_retry(STDIN_FILENO, POLLIN)) fail_to("read", "standard input");
  }
  bytes.resize(static_cast<std::size_t>(count));
  return bytes;
}

void print(std::string_view text) {
  if (!write_all(STDOUT_FILENO, text)) fail_to("write", "standard output");
}

void print_error(std::string_view text) { write_all(STDERR_FILENO, text); }

bool errors_go_to_terminal() {
#ifdef __EMSCRIPTEN__
  return false;  // Its `isatty` is true of a pipe or a file too.
#else
  return isatty(STDERR_FILENO) != 0;
#endif
}

}  // namespace anoa
