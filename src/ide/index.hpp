// The names in a grammar file or a `.l` file, and where they stand. It rests on syntax alone, so a
// file that is half typed has one too. It points into the file's text.
#pragma once

#include <map>
#include <optional>

#include "base/id.hpp"
#include "source/source_file.hpp"

namespace anoa {

using EntityId = Id<struct EntityTag>;

struct Entity {
  enum class Kind : std::uint8_t {
    undefined,
    token,
    nonterminal,
    rule_with_parameters,
    parameter,
    label,    // [name]
    pattern,  // `%pattern`, or a definition of a `.l` file.
    mode,     // Or a start condition.
  };

  Kind kind = Kind::undefined;
  std::string_view name;
  std::optional<Span> definition;
  Span extent;  // All of what defines it.
  std::string_view alias;
  std::string_view type;
  std::string_view associativity;  // The directive, such as "%left".
  std::size_t level = 0;
};

struct Mention {
  /// A `literal` is an alias or a character. A `reference` is the name in `$name`, with no
  /// brackets.
  enum class Form : std::uint8_t { name, literal, reference };

  Span span;
  EntityId entity;
  Form form = Form::name;
};

/// A `$3`, a `@name` or the like, and what it stands for.
struct ValueUse {
  Span span;
  Span target;
  EntityId symbol;  // None for an action or a group.
};

/// A piece of the text that has no name in it.
struct Region {
  enum class Kind : std::uint8_t { directive, type, comment, code };

  Span span;
  Kind kind;
  Span scope = {};  // For an action: its alternative.
};

struct FileIndex {
  IdVector<EntityId, Entity> entities;
  std::map<std::string_view, EntityId> symbols;  // By name, alias and character.
  /// These are in the order of the text.
  std::vector<Mention> mentions;
  std::vector<ValueUse> values;
  std::vector<Region> regions;
  std::vector<Span> code_words;  // Of a `.l` file. Some of them name a grammar's tokens.
  std::vector<Span> blocks;      // What can be folded, in any order.
  std::string_view token_prefix;
  std::size_t level_count = 0;

  /// Sorts them, once they are all in.
  void finish();
  const Mention* mention_at(std::uint32_t offset) const;
  const ValueUse* value_at(std::uint32_t offset) const;
  const Region* region_at(std::uint32_t offset) const;

  /// The token that a word of a scanner's code stands for, as `TOK_NUMBER` and `make_NUMBER` may.
  EntityId token_in_code(std::string_view word) const;
};

}  // namespace anoa
