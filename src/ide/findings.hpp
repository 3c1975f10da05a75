// What an editor underlines in a file, and how it can be fixed.
#pragma once

#include "ide/snapshot.hpp"

namespace anoa {

struct Finding {
  /// A `hint` is a conflict that `%expect` covers.
  enum class Level : std::uint8_t { error, warning, note, hint };
  struct Fix {
    std::string title;
    std::vector<FixIt> edits;
  };

  Level level;
  Span span;
  std::string message;
  std::string_view category = {};
  std::vector<Note> notes = {};
  std::vector<Fix> fixes = {};
};

struct Findings {
  std::vector<Finding> all;
  bool has_conflicts = false;
};

/// Finding conflicts takes milliseconds, and explaining them may take seconds.
enum class Thoroughness : std::uint8_t { find_conflicts, explain_conflicts };

/// `monitor` can end it, by throwing what is no `Failure`.
Findings check_file(FileKind kind, const std::string& name, const std::string& text,
                    const Request& request, Thoroughness thoroughness, Monitor& monitor);

}  // namespace anoa
