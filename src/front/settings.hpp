// All that the command line and the directives say about how to generate.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "front/variables.hpp"
#include "syntax/tree.hpp"

namespace anoa {

/// Whose defaults apply. It follows the name that the program was called by.
enum class Persona : std::uint8_t { anoa, bison, goyacc };

/// A value, and where it was given.
template <class T>
struct Given {
  T value;
  Span span = Span::command_line();
};

/// `%expect` and `%expect-rr`, of the grammar or of one rule.
struct Expectation {
  std::optional<Given<std::size_t>> shift_reduce;
  std::optional<Given<std::size_t>> reduce_reduce;

  bool stated() const { return shift_reduce || reduce_reduce; }
};

/// The command line fills this in first, and the grammar's directives add to it.
struct Settings {
  Persona persona = Persona::anoa;
  std::vector<Definition> command_line_definitions;
  Variables variables;

  std::optional<Given<std::string>> language;
  std::optional<Given<std::string>> skeleton;
  Backend backend = Backend::c;
  std::optional<Span> glr_parser;
  bool nondeterministic = false;
  bool yacc = false;
  bool posix = false;  // Declare yyerror and yylex in the header.
  bool default_precedence = true;
  Expectation expectation;
  std::vector<int> required_version;

  std::optional<std::string> output;
  std::optional<Given<std::string>> file_prefix;
  std::optional<std::string> header_file;
  std::optional<Given<std::string>> name_prefix;
  bool header = false;
  bool verbose = false;
  bool line_directives = true;
  bool token_table = false;

  /// Whether the table keeps every action of a conflict.
  bool generalized() const { return nondeterministic && traits_of(backend).generalized; }
  bool requires_at_least(int major, int minor) const {
    return required_version >= std::vector<int>{major, minor};
  }
};

inline constexpr std::string_view kBisonVersion = "3.8.2";

/// Thrown, once it is reported, for a `%require` above `kBisonVersion`. Bison exits with 63.
struct VersionTooOld : std::exception {};

/// Takes in a directive that is about neither symbols nor code.
void apply_setting(const Declaration& declaration, Settings& settings, Diagnostics& diagnostics);

/// Chooses the back end, once all directives are in. False, with an error, if none fits.
bool choose_backend(Settings& settings, Diagnostics& diagnostics);

}  // namespace anoa
