// What the readers of a `.l` file's two sections share.
#pragma once

#include "lex/code_reader.hpp"
#include "lex/lex_file.hpp"
#include "lex/pattern_scanner.hpp"

namespace anoa {

struct LexReading {
  SourceFile& source;
  Diagnostics& diagnostics;
  LexFile& file;
  LexCursor& cursor;
  LexCodeReader code;
  LexDefinitions definitions;
  std::map<std::string_view, StartCondition> condition_named;

  void report(const LexFault& fault) const {
    const std::string_view closest = closest_key(fault.undefined_name, definitions);
    diagnostics.error(fault.span, fault.message).did_you_mean(closest);
  }
  /// Nothing once there are more messages than are shown, so that time stays linear.
  std::string_view closest_key(std::string_view name, const auto& map) const {
    constexpr std::size_t kMostSuggestions = 100;
    if (name.empty() || diagnostics.all().size() >= kMostSuggestions) return {};
    std::vector<std::string_view> names;
    names.reserve(map.size());
    for (const auto& entry : map) names.push_back(entry.first);
    return closest_match(name, names);
  }
  void warn(Span span, std::string message) const {
    if (file.settings.warns) diagnostics.always_warn(span, std::move(message));
  }
};

/// Adds a line or a block to some code. Lines that follow each other become one span.
inline void append_code(std::vector<Span>& code, Span more) {
  if (!code.empty() && code.back().end + 1 == more.begin) {
    code.back().end = more.end;
  } else {
    code.push_back(more);
  }
}

/// Reads through the first `%%`, and returns false if there is none.
bool read_lex_definitions(LexReading& reading);

/// Reads through the second `%%`, and returns false if there is none.
bool read_lex_rules(LexReading& reading);

}  // namespace anoa
