// A grammar file being worked on by a command: its compilation, its progress and its messages.
#pragma once

#include "cli/grammar_options.hpp"
#include "cli/progress.hpp"

namespace anoa {

class GrammarRun {
 public:
  /// Reads the file, and throws `Failure` if it cannot.
  GrammarRun(const std::string& path, GrammarOptions options);
  /// Prints the messages that are still due, also when an exception ends the run.
  ~GrammarRun();
  GrammarRun(const GrammarRun&) = delete;
  GrammarRun& operator=(const GrammarRun&) = delete;

  Compilation& compilation() { return compilation_; }
  /// Prints the messages so far.
  void flush();
  /// Does what the destructor does, and ends the process without freeing the compilation, which
  /// would take a thirtieth of the run.
  [[noreturn]] void finish_process(int status);

 private:
  void print_last_words();
  std::string load(const std::string& path);

  GrammarOptions options_;
  Progress progress_;
  Compilation compilation_;
};

}  // namespace anoa
