// The files that one run reads. Each has its own range of offsets, so a `Span` names its file.
#pragma once

#include <deque>

#include "source/source_file.hpp"

namespace anoa {

class SourceSet {
 public:
  /// The first file is the grammar. A file never moves, so views of its text stay valid.
  SourceFile& add(std::string name, std::string bytes);

  const SourceFile& main() const { return files_.front(); }
  /// The file that holds `span`. For a span that is not in a text, that is the grammar.
  const SourceFile& file_of(Span span) const;

  std::string_view text(Span span) const { return file_of(span).text(span); }
  /// The line on which `span` begins.
  Line line_of(Span span) const { return file_of(span).line_at(span.begin); }
  /// `part` is a view of some file's text.
  Span span_of(std::string_view part) const;

 private:
  std::deque<SourceFile> files_;
};

}  // namespace anoa
