// The words that start with `%`.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace anoa {

enum class Directive : std::uint8_t {
  caseless,
  code,
  debug,
  default_prec,
  define,
  destructor,
  dprec,
  empty,
  error,
  error_verbose,
  expect,
  expect_rr,
  external,
  fallback,
  file_prefix,
  fixed_output_files,
  glr_parser,
  header,
  initial_action,
  inline_,
  insert,
  label,
  language,
  left,
  lex_param,
  locations,
  merge,
  mode,
  name_prefix,
  no_default_prec,
  no_lines,
  no_stdlib,
  nonassoc,
  nondeterministic_parser,
  nterm,
  output,
  param,
  parse_param,
  pattern,
  pop,
  prec,
  precedence,
  prefer,
  printer,
  pure_parser,
  push,
  require,
  right,
  rule,
  skeleton,
  skip,
  start,
  token,
  token_table,
  transparent,
  type,
  union_,
  verbose,
  yacc,
};

/// What follows a directive.
enum class Operands : std::uint8_t {
  none,
  integer,
  string,
  optional_string,
  code,
  codes,
  optional_name_and_code,
  name_and_value,
  symbol,
  symbols,
  symbols_and_string,
  symbols_and_message,
  symbol_declarations,
  code_and_targets,
  tag,
  names,
  name_and_pattern,
  patterns,
};

/// Where a directive may stand.
enum class Place : std::uint8_t {
  before_rules,
  before_or_among_rules,
  in_rule,
  before_or_in_rule,
  after_pattern,
  after_rule_keyword
};

struct DirectiveSyntax {
  std::string_view name;  // Without the `%`.
  Directive directive;
  Operands operands;
  Place place;
  enum class Age : std::uint8_t { posix, bison, obsolete } age;
  std::string_view replacement = {};  // For an obsolete one: what to write instead.
};

/// Looks up a name without its `%`. Old grammars write `_` for `-`, which is found too.
const DirectiveSyntax* find_directive(std::string_view name);
/// Those that are not obsolete.
std::vector<std::string_view> directive_names();
std::string_view closest_directive(std::string_view name);

}  // namespace anoa
