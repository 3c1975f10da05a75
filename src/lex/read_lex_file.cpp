#include "lex/read_lex_file.hpp"

#include "lex/reading.hpp"

namespace anoa {
namespace {

/// Applies what some options imply for others.
void settle_options(LexReading& reading) {
  LexSettings& settings = reading.file.settings;
  for (std::string& fault : faults_of(settings)) reading.diagnostics.error({}, std::move(fault));
  if (settings.lex_compatible) settings.text_is_array = settings.counts_lines = true;
  if (settings.text_is_array && settings.cxx_class) {
    reading.warn({}, "%array is ignored, since yytext is a pointer in a C++ class");
    settings.text_is_array = false;
  }
}

}  // namespace

LexFile read_lex_file(SourceFile& source, LexSettings settings, const CodeSyntax& code_syntax,
                      Diagnostics& diagnostics) {
  LexFile file{.settings = std::move(settings)};
  LexCursor cursor(source, source.whole());
  LexReading reading{source, diagnostics, file, cursor, {cursor, code_syntax}};
  if (!read_lex_definitions(reading)) {
    if (!diagnostics.has_errors())
      diagnostics.error({}, "the file has no line %%, and so no rules");
    return file;
  }
  settle_options(reading);
  if (read_lex_rules(reading)) {
    cursor.next_line();
    file.last_section = cursor.span_of(cursor.rest());
  }
  return file;
}

}  // namespace anoa
