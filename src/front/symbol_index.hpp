// The symbols of a grammar file and the places that name them. It is made even if the file has
// errors, as far as the file could be read.
#pragma once

#include <string>

#include "base/id.hpp"
#include "base/jagged.hpp"
#include "source/source_file.hpp"

namespace anoa {

struct SymbolIndex {
  using Key = Id<struct SymbolIndexTag>;
  struct Entry {
    std::string name;  // As reports give it: the alias, if there is one.
    std::string_view type;
    bool is_terminal;
    Span definition;  // Its `%token` or its first rule, or else its first mention.
  };

  IdVector<Key, Entry> entries;
  /// Each place outside the user's code where a symbol's name, alias or character stands.
  Jagged<Key, Span> mentions;
};

}  // namespace anoa
