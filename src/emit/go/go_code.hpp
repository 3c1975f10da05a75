// The user's code, as it stands in a Go parser.
#pragma once

#include "emit/go/layout/layout.hpp"
#include "emit/job.hpp"

namespace anoa {

/// Go has C's octal escapes, but no trigraphs to guard against.
std::string go_string(std::string_view text);

/// Go refuses all but UTF-8, even in comments.
std::string as_go_source(std::string_view code);

/// A `//line` comment with no newline, or nothing if there are to be none.
std::string go_line_mark(const Job& job, std::string_view file, std::size_t line);

/// Says that the lines from here on are the parser's own.
void write_own_line_mark(const Job& job, Output& out);

/// `code` as gofmt would have it, marked as coming from `origin`.
std::string laid_out(const Job& job, std::string_view code, Span origin, golayout::Part part,
                     int indent);

}  // namespace anoa
