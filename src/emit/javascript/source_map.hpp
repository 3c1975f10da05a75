// Tells debuggers and stack traces which lines of a module come from the grammar.
#pragma once

#include "emit/job.hpp"

namespace anoa {

class SourceMap {
 public:
  explicit SourceMap(const Job& job) : job_(job) {}

  /// Writes the user's `code`, which starts where `span` does, on lines of its own. A comment
  /// before it names that place, for the messages of `tsc`.
  void write(Output& out, Span span, std::string_view code);
  /// The comment that holds the map, in version 3 of the format (ECMA-426). It is empty if no line
  /// is mapped.
  std::string comment() const;

 private:
  struct Mapping {
    std::size_t generated;
    std::size_t source;  // Of the lines, from 1; or 0 where the user's code has ended.
  };

  const Job& job_;
  std::string file_;
  std::vector<Mapping> mappings_;
};

}  // namespace anoa
