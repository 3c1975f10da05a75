// All that the command line and the directives say about how to generate.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "front/options.hpp"
#include "syntax/tree.hpp"

namespace anoa {

/// Whose defaults apply. It follows the name that the program was called by. As a
/// `stand_in` for another generator, the method is LALR(1) and files have that one's names.
enum class Persona : std::uint8_t { anoa, stand_in };

/// `%expect` and `%expect-rr`, of the grammar or of one rule.
struct ExpectedConflicts {
  std::optional<Given<std::size_t>> shift_reduce;
  std::optional<Given<std::size_t>> reduce_reduce;

  bool stated() const { return shift_reduce || reduce_reduce; }
};

/// The command line fills this in first, and the grammar's directives add to it.
struct Settings {
  Targets targets;
  Persona persona = Persona::anoa;
  const Dialect* dialect = nullptr;  // If set, it takes the place of the language's own.
  bool adds_main = false;
  /// The nonterminal to start from, in place of the grammar's own start symbols.
  std::optional<std::string> start;
  bool keeps_other_starts = false;    // If `start` is one of several.
  bool avoids_nested_quotes = false;  // The tools call a token NIL if its alias is "'nil'".
  bool keeps_tree = false;            // For tools that work on the text. Generating needs no tree.
  bool untangles = true;  // Write out the shorthand that conflicts involve, which takes tables.
  std::vector<Definition> command_line_definitions;
  Variables variables{targets};

  std::optional<Given<std::string>> language_name;
  std::optional<Given<std::string>> skeleton_name;
  const Target* target = nullptr;  // These two are chosen once all directives are in.
  const Skeleton* skeleton = nullptr;
  std::optional<Span> glr_parser;
  bool nondeterministic = false;
  bool yacc = false;
  bool posix = false;  // Declare yyerror and yylex in the header.
  bool default_precedence = true;
  ExpectedConflicts expectation;
  std::vector<int> required_version;
  bool requires_newer_bison = false;

  std::optional<std::string> output;
  std::optional<Given<std::string>> file_prefix;
  std::optional<std::string> header_file;
  std::optional<Given<std::string>> name_prefix;
  bool header = false;
  bool verbose = false;
  bool line_directives = true;
  bool token_table = false;

  /// Whether the table keeps every action of a conflict.
  bool generalized() const { return nondeterministic && skeleton->is_generalized; }
  bool requires_at_least(int major, int minor) const {
    return required_version >= std::vector<int>{major, minor};
  }
};

inline constexpr std::string_view kBisonVersion = "3.8.2";

/// Takes in a directive that is about neither symbols nor code.
void apply_setting(const Declaration& declaration, Settings& settings, Diagnostics& diagnostics);

}  // namespace anoa
