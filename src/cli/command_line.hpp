// Options as a table, from which come both their parsing and their help.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/failure.hpp"
#include "base/monitor.hpp"

namespace anoa {

/// A `Failure` that is the command line's fault.
class UsageError : public Failure {
 public:
  using Failure::Failure;
};

struct Option {
  char letter;            // 0 if there is none.
  std::string_view name;  // Empty if there is none.
  /// "FILE" is a required argument, and "[FILE]" an optional one.
  std::string_view argument;
  std::string_view help;  // Empty for an old spelling, which the help leaves out.
  /// Gets null for an absent argument.
  std::function<void(const char*)> apply;
};

struct OptionGroup {
  std::string_view title;
  std::vector<Option> options;
};

using Arguments = std::span<char*>;

/// Applies the options by the rules of `getopt_long`, and returns the operands. The first argument
/// is the program's name. Throws `UsageError`.
std::vector<std::string> parse_command_line(Arguments arguments,
                                            std::span<const OptionGroup> groups);

std::string options_help(std::span<const OptionGroup> groups);

/// The argument of an option that takes a count. It may end in k, M or G, for powers of 1000.
std::uint64_t parse_count(std::string_view text, std::string_view option);

/// The same, from 1 to `most`.
std::uint64_t parse_positive(std::string_view text, std::string_view option, std::uint64_t most);

/// The only operand, which is called `what` in the message if there are more or fewer.
std::string sole_operand(std::span<const std::string> operands, std::string_view what);

/// Adds a hidden option, so that an abbreviation that once meant `name` alone still does.
void keep_abbreviation(OptionGroup& group, std::string_view abbreviation, std::string_view name);

}  // namespace anoa
