// The program under audit, as a function from an input to what it says.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace anoa {

struct SubjectCommand {
  std::vector<std::string> words;
  /// It stays alive, reads each input as a line of hexadecimal digits, and answers with a line.
  bool serves = false;
  std::chrono::seconds patience{10};
  /// Asked every few milliseconds, from any thread.
  std::function<bool()> is_interrupted = [] { return false; };
};

struct Answer {
  enum class Kind : std::uint8_t { accepted, rejected, crashed, hung };

  Kind kind = Kind::accepted;
  /// Of a rejection, the start and the end of the output. Of a crash, its cause.
  std::string text;
};

class Subject {
 public:
  explicit Subject(const SubjectCommand& command);
  ~Subject();
  Subject(const Subject&) = delete;
  Subject& operator=(const Subject&) = delete;

  /// Throws `Failure` if the command cannot be run, or when it is interrupted.
  Answer ask(std::string_view input);

 private:
  class Child;
  const SubjectCommand& command_;
  std::unique_ptr<Child> child_;
};

}  // namespace anoa
