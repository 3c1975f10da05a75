// The `%define` variables as typed values. They are resolved once, and later stages read only
// these.
#pragma once

#include <optional>
#include <string>

#include "front/variables.hpp"

namespace anoa {

/// A value, and where it was given.
template <class T>
struct Given {
  T value;
  Span span = Span::command_line();
};

/// An optional member is empty unless the grammar or the command line defines its variable.
struct Options {
  enum class Method : std::uint8_t { lr0, slr, lalr, ielr, canonical };
  enum class Defaults : std::uint8_t { most, consistent, accepting };
  enum class Messages : std::uint8_t { simple, verbose, detailed, exact, custom };
  enum class Lac : std::uint8_t { none, full, on_error };
  enum class Purity : std::uint8_t { impure, pure, full };
  enum class Interface : std::uint8_t { pull, push, both };
  /// `api.value.type`. With `declared`, the user's code declares the type.
  enum class Values : std::uint8_t { unspecified, declared, union_of_types, variant, code };
  using Text = std::optional<Given<std::string>>;

  // The table.
  std::optional<Method> method;
  std::optional<Defaults> default_reductions;
  bool keeps_unreachable_states = false;

  // Errors and debugging.
  std::optional<Messages> given_messages;
  bool names_openers = false;
  Lac lac = Lac::none;
  std::string lac_capacity;
  bool traces_lac_memory = false;
  bool traces = false;
  bool asserts = false;

  // Repair and trees. A number that is malformed or out of range is 0.
  bool repairs = false;
  std::size_t repair_distance = 0;
  std::size_t repair_budget = 0;
  bool builds_tree = false;

  // The interface.
  Purity purity = Purity::impure;
  Interface interface = Interface::pull;
  bool has_raw_tokens = false;
  bool has_token_constructors = false;
  std::optional<bool> has_bison_tables;
  Text header_include;

  // The built-in scanner.
  bool has_caseless_literals = false;
  bool scans_bytes = false;

  // Values.
  Values values = Values::unspecified;
  std::string value_type;  // For `Values::code`.
  Text union_name;
  bool moves_values = false;

  // Locations.
  bool has_locations = false;
  Text location_type;
  Text location_file;  // Its value is empty for `none`.
  Text location_include;
  std::string filename_type;
  std::optional<bool> compares_locations;

  // Names.
  Given<std::string> prefix;
  Given<std::string> token_prefix;
  Text symbol_prefix;
  Text namespace_name;
  Text class_name;

  Messages messages() const { return given_messages.value_or(Messages::simple); }
  bool mends() const { return repairs || builds_tree; }
  /// Whether a list of expected tokens is found by trying each on the stack, and so is exact.
  bool expects_exactly() const {
    return messages() == Messages::exact || (messages() != Messages::simple && lac != Lac::none);
  }
};

/// Empty if the variable is not defined.
inline std::string_view text_of(const Options::Text& text) {
  return text ? std::string_view(text->value) : std::string_view();
}

Options resolve_options(const Variables& variables);

}  // namespace anoa
