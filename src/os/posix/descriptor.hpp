// File descriptors. Only `os` includes this.
#pragma once

#include <string_view>
#include <utility>

#include <unistd.h>

namespace anoa {

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  ~Descriptor() { close(); }
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }

  int operator*() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }
  bool close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

 private:
  int number_ = -1;
};

/// After a read or a write has failed: waits if that is all it takes, and says whether to try
/// again. `events` are those of `poll`.
bool can_retry(int descriptor, short events);

/// False, with `errno` set, if not all of `text` can be written.
bool write_all(int descriptor, std::string_view text);

/// Throws a `Failure` such as "cannot write p.c: No space left on device", from `errno`.
[[noreturn]] void fail_to(std::string_view verb, std::string_view path);

}  // namespace anoa
