#include "codegen/output.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace anoa {

Output::Output(std::string path, const SourceSet& sources, PathMap shown, LineMarks marks)
    : path_(std::move(path)),
      sources_(sources),
      shown_(std::move(shown)),
      marks_(marks),
      spelled_path_(spell(path_)) {}

std::string Output::spell(std::string_view path) const { return c_string_literal(shown_(path)); }

void Output::numbers(std::span<const std::uint32_t> values, std::string_view indent) {
  constexpr std::size_t kPerLine = 16;
  constexpr std::size_t kWidest = 12;
  std::array<char, kPerLine * kWidest> line{};
  while (!values.empty()) {
    char* end = line.data();
    for (const std::uint32_t value : values.first(std::min(kPerLine, values.size()))) {
      end = std::to_chars(end, end + kWidest, value).ptr;
      *end++ = ',';
      *end++ = ' ';
    }
    end[-1] = '\n';
    text_.append(indent).append(line.data(), end - line.data());
    values = values.subspan(std::min(kPerLine, values.size()));
  }
}

std::size_t Output::line() {
  for (std::size_t at = counted_bytes_; (at = text_.find('\n', at)) != std::string::npos; ++at) {
    ++counted_lines_;
  }
  counted_bytes_ = text_.size();
  return counted_lines_;
}

void Output::end_line() {
  if (!text_.empty() && text_.back() != '\n') text_ += '\n';
}

void Output::mark(std::size_t line, std::string_view spelled_path) {
  if (marks_ == LineMarks::c) *this << "#line " << line << ' ' << spelled_path << '\n';
}

void Output::enter_grammar(Span span) {
  constexpr std::uint32_t kDeepestIndent = 200;
  end_line();
  const SourceFile& source = sources_.file_of(span);
  const Line origin = source.line_at(span.begin);
  if (origin.file.data() != last_grammar_.data()) {
    last_grammar_ = origin.file;
    spelled_grammar_ = spell(origin.file);
  }
  mark(origin.number, spelled_grammar_);
  // The compiler's columns are then the grammar's too.
  if (span.size() == 0 || source.text(span).starts_with('\n')) return;
  text_.append(std::min(span.begin - source.line_around(span.begin).begin, kDeepestIndent), ' ');
}

void Output::leave_grammar() {
  end_line();
  if (text_.ends_with("\\\n")) text_ += '\n';
  if (marks_ != LineMarks::none) mark(line() + 1, spelled_path_);
}

void Output::user_code(Span span) {
  last_user_code(span);
  leave_grammar();
}

void Output::mark_next_line(Span origin) {
  if (origin.in_text()) enter_grammar({origin.begin, origin.begin});
}

void Output::line_from(Span origin, std::string_view text) {
  mark_next_line(origin);
  *this << text << '\n';
  if (origin.in_text()) leave_grammar();
}

void Output::last_user_code(Span span) {
  enter_grammar(span);
  text_.append(sources_.text(span));
  end_line();
}

}  // namespace anoa
