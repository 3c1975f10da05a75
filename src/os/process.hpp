// Running other programs.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace anoa {

/// A program whose standard input and output are pipes to this one. When the object ends, so do the
/// program and all that it has started.
class ChildProcess {
 public:
  enum class Errors : std::uint8_t { with_output, inherited };
  struct End {
    int status = 0;
    std::string crash;  // "signal 11, Segmentation fault"; empty if it exited by itself.
  };

  /// Throws `Failure` if the program cannot be started.
  ChildProcess(const std::vector<std::string>& words, Errors errors);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// Writes some of `unsent` and reads some output, waiting a few milliseconds at most. Returns
  /// whether it has read anything.
  bool exchange(std::string_view& unsent, std::string& received, bool may_wait);
  void close_input();
  /// Nothing while it runs.
  std::optional<End> end() const;

 private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
};

struct CannotRun {
  bool is_missing;
  std::string reason;
};

/// Runs a command in this program's place, and returns only if it cannot.
CannotRun replace_process(std::span<char* const> words);

/// At once, with no destructors run.
[[noreturn]] void end_process(int status);

}  // namespace anoa
