// Windows' handles and messages. Only `os` includes this.
#pragma once

#include <string>
#include <utility>

#include <windows.h>

namespace anoa {

class Handle {
 public:
  Handle() = default;
  explicit Handle(HANDLE own) : own_(own == INVALID_HANDLE_VALUE ? nullptr : own) {}
  ~Handle() { close(); }
  Handle(Handle&& other) noexcept : own_(std::exchange(other.own_, nullptr)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(own_, other.own_);
    return *this;
  }

  HANDLE operator*() const { return own_; }
  explicit operator bool() const { return own_ != nullptr; }
  bool close() { return own_ == nullptr || CloseHandle(std::exchange(own_, nullptr)) != 0; }

 private:
  HANDLE own_ = nullptr;
};

std::wstring wide(std::string_view text);
std::string narrow(std::wstring_view text);

/// Empty at the end. `name` is for the message of a `Failure`.
std::string read_some(HANDLE from, std::string_view name);
bool write_all(HANDLE to, std::string_view text);

/// The system's words for its last error.
std::string last_error();
[[noreturn]] void fail_to(std::string_view verb, std::string_view path);

}  // namespace anoa
