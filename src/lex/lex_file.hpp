// What a `.l` file says. The user's code stays in the source, as spans.
#pragma once

#include "lex/settings.hpp"
#include "pattern/patterns.hpp"
#include "source/source_file.hpp"

namespace anoa {

using StartCondition = Id<struct StartConditionTag>;

struct StartConditionInfo {
  std::string_view name;
  Span span;
  bool is_exclusive = false;
};

/// `^head/context`. A `$` is the context `\n`.
struct RulePattern {
  Pattern whole;
  Pattern head;
  Pattern context;  // Nothing if there is none, and then `head` is `whole`.
  bool at_line_start = false;
};

struct LexRule {
  Span span;                           // Of the pattern.
  std::optional<RulePattern> pattern;  // Nothing for <<EOF>>.
  std::vector<StartCondition> conditions;
  std::vector<Span> code_before;  // Blocks between the previous rule and this one.
  std::optional<Span> action;     // Nothing for `|`, which shares the next rule's.
};

struct LexFile {
  LexSettings settings;
  Patterns patterns;
  IdVector<StartCondition, StartConditionInfo> conditions;  // INITIAL is the first.
  /// The last is the default rule, which takes any byte in any condition, and has an empty action.
  std::vector<LexRule> rules;

  std::vector<Span> top_code;
  std::vector<Span> definition_code;
  std::vector<Span> entry_code;  // It stands before the first rule, and runs at each call.
  std::optional<Span> last_section;
};

}  // namespace anoa
