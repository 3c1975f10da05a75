#include "emit/go/go_code.hpp"

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "syntax/literal.hpp"

namespace anoa {

std::string go_string(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    const std::string quoted = c_string_literal({&c, 1});
    literal.append(quoted, 1, quoted.size() - 2);
  }
  return literal + '"';
}

std::string as_go_source(std::string_view code) {
  // Most code is ASCII, which is quicker to check.
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
  return std::ranges::all_of(code, is_ascii) ? std::string(code) : valid_utf8(code);
}

std::string go_line_mark(const Job& job, std::string_view file, std::size_t line) {
  if (!job.settings().line_directives || line < 1) return "";
  // Go has no way to quote a path here, and its source must be UTF-8.
  std::string path = job.names.shown(file);
  std::ranges::replace_if(path, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
  return sformat("//line {}:{}", valid_utf8(path), line);
}

void write_own_line_mark(const Job& job, Output& out) {
  const std::string mark = go_line_mark(job, base_name(job.names.parser), out.line() + 1);
  if (!mark.empty()) out << mark << '\n';
}

std::string laid_out(const Job& job, std::string_view code, Span origin, golayout::Part part,
                     int indent) {
  const Line first = job.sources().line_of(origin);
  return golayout::lay_out(as_go_source(code), part, indent, [&](std::size_t line) {
    return go_line_mark(job, first.file, first.number + line);
  });
}

}  // namespace anoa
