// What `%option` and flex's command line can choose.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "pattern/subsets.hpp"

namespace anoa {

struct LexLimits {
  /// The bytes, classes and operators of all patterns, with definitions and counts written out.
  std::size_t pattern_parts = 4'000'000;
  DfaLimits dfa;
};

struct LexSettings {
  // How patterns are read.
  bool caseless = false;
  bool lex_compatible = false;
  bool posix_compatible = false;
  bool has_default_rule = true;

  // The scanner's interface.
  bool cxx_class = false;
  bool reentrant = false;
  bool bison_bridge = false;
  bool bison_locations = false;
  bool text_is_array = false;
  bool counts_lines = false;
  bool has_stack = false;
  bool has_main = false;
  bool wraps = true;
  bool debugs = false;
  /// Unless an option sets these two, the scanner's code decides.
  std::optional<bool> rejects;
  std::optional<bool> uses_more;
  std::set<std::string, std::less<>> omitted_functions;
  std::string prefix = "yy";
  std::string extra_type;
  std::string derived_class;
  std::vector<std::string> macros;  // NAME or NAME=TEXT.

  // How the scanner reads.
  std::optional<bool> interactive;
  bool full_tables = false;  // It chooses no tables, but makes batch mode the default.
  bool always_interactive = false;
  bool never_interactive = false;
  bool reads_descriptor = false;
  bool initializes_streams = false;
  bool includes_unistd = true;

  // What is written.
  std::string code_path;
  std::string header_path;
  std::string backup_path = "lex.backup";
  bool to_standard_output = false;
  bool marks_lines = true;
  bool expands_m4_names = false;
  bool warns = true;
  bool reports_backing_up = false;
  bool reports_performance = false;
  bool reports_sizes = false;
  bool reports_states = false;

  LexLimits limits;

  bool is_interactive() const { return interactive.value_or(always_interactive || !full_tables); }
};

/// A word of `%option` that takes no value. "no" before it turns it off.
struct LexSwitch {
  std::string_view name;
  std::string_view help;
  void (*set)(LexSettings& settings, bool on);
};

/// A word of `%option` that takes a quoted value.
struct LexValueOption {
  std::string_view name;
  std::string_view help;
  std::string LexSettings::* value;
};

std::span<const LexSwitch> lex_switches();
std::span<const LexValueOption> lex_value_options();
/// The functions that `%option noNAME` leaves out.
std::span<const std::string_view> optional_lex_functions();
/// Every word of `%option` that takes no value, with and without "no". The strings are never freed,
/// so `getopt_long` may keep pointers to them.
const std::vector<std::string>& lex_switch_words();

/// Takes a switch or a function's name, in small letters and perhaps after "no". Returns false if
/// there is no such word.
bool apply_lex_switch(LexSettings& settings, std::string_view word);

/// A message for each pair of settings that exclude each other, and each value that is unusable.
std::vector<std::string> faults_of(const LexSettings& settings);

inline constexpr std::string_view kNoSerializedTables =
    "serialized tables are not supported; leave the option out to compile the tables in";

}  // namespace anoa
