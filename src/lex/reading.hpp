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

  void report(const LexFault& fault) const { diagnostics.error(fault.span, fault.message); }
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
