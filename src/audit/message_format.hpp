// How to read a subject's error messages.
#pragma once

#include <bitset>
#include <map>
#include <optional>
#include <regex>
#include <string>
#include <vector>

namespace anoa {

using ByteFlags = std::bitset<256>;

/// Characters and ranges, such as `a-z_`, with the escapes \t \n \r \xHH \- and \\. Throws
/// `Failure`.
ByteFlags parse_byte_set(std::string_view text);

/// Throws `Failure` if it is no ECMAScript pattern, or has fewer groups.
std::regex compile_pattern(const std::string& pattern, unsigned groups, std::string_view option);

struct MessageFormat {
  std::optional<std::regex> offset;
  std::optional<std::regex> line_and_column;
  std::optional<std::size_t> base;  // Of the offset or the column.
  bool counts_characters = false;
  /// In a message that names the start of a token, and says that the input ends inside that.
  std::optional<std::regex> cut_off;

  std::optional<std::regex> expected;
  std::regex separator{R"(,?\s+or\s+|,\s+)"};
  std::map<std::string, ByteFlags, std::less<>> covered;
  std::vector<std::string> end_labels{"end of file", "end of input", "EOF"};
  ByteFlags ignored;

  /// The byte offset in `input` that `message` names.
  std::optional<std::size_t> position(const std::string& message, std::string_view input) const;
  std::vector<std::string> labels(const std::string& message) const;
  /// Unless `covered` says otherwise, a quoted label covers its first byte, and a byte itself.
  bool covers(std::string_view label, unsigned char byte) const;
};

}  // namespace anoa
