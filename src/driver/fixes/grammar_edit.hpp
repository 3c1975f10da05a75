// A change to the text of a grammar file.
#pragma once

#include "source/diagnostics.hpp"
#include "syntax/tree.hpp"

namespace anoa {

struct GrammarEdit {
  /// A declaration of precedence to add.
  struct Level {
    enum class Place : std::uint8_t { lowest, low, highest };

    Place place;
    std::string_view directive;
    std::vector<std::string> names;
  };

  std::string description;  // One or more whole lines.
  std::vector<FixIt> changes = {};
  std::vector<Level> levels = {};

  /// Adds what `other` does. A token gets only the first level that it is given.
  void merge(const GrammarEdit& other);
};

/// Where the line of the first `%%` starts.
std::uint32_t end_of_declarations(const SyntaxTree& tree, const SourceFile& source);

/// All that `edit` replaces, in the order of the text. Nothing if two of its changes overlap.
std::optional<std::vector<FixIt>> replacements_of(const GrammarEdit& edit, const SyntaxTree& tree,
                                                  const SourceFile& source);

}  // namespace anoa
