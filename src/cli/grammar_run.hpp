// A grammar file being worked on: the first steps of every command, and its messages.
#pragma once

#include <optional>

#include "cli/grammar_options.hpp"
#include "cli/progress.hpp"
#include "front/spec.hpp"
#include "lr/build.hpp"

namespace anoa {

class GrammarRun {
 public:
  /// Reads the file, and throws `Failure` if it cannot.
  GrammarRun(const std::string& path, GrammarOptions options);
  /// Prints the messages that are still due, also when an exception ends the run.
  ~GrammarRun();
  GrammarRun(const GrammarRun&) = delete;
  GrammarRun& operator=(const GrammarRun&) = delete;

  /// Null if the grammar has errors. Call it once.
  const Spec* read_spec();
  /// What the grammar and the command line ask of the table.
  TableOptions table_options(const Spec& spec);

  const SourceFile& source() const { return source_; }
  Diagnostics& diagnostics() { return diagnostics_; }
  Progress& progress() { return progress_; }
  /// Prints the messages so far.
  void flush();

 private:
  std::string load(const std::string& path);

  GrammarOptions options_;
  Progress progress_;
  SourceFile source_;
  Diagnostics diagnostics_;
  std::optional<Spec> spec_;
};

}  // namespace anoa
