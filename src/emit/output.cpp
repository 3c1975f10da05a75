#include "emit/output.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace anoa {

Output::Output(std::string path, const SourceFile& source, const PathMap& shown, LineMarks marks)
    : path_(std::move(path)),
      source_(source),
      shown_(shown),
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
  const Line origin = source_.line_at(span.begin);
  if (origin.file.data() != last_grammar_.data()) {
    last_grammar_ = origin.file;
    spelled_grammar_ = spell(origin.file);
  }
  mark(origin.number, spelled_grammar_);
  // The compiler's columns are then the grammar's too.
  if (span.size() == 0 || source_.text()[span.begin] == '\n') return;
  text_.append(std::min(span.begin - source_.line_around(span.begin).begin, kDeepestIndent), ' ');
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
  text_.append(source_.text(span));
  end_line();
}

void Output::user_code(const Code& code, const Speller& speller) {
  enter_grammar(code.span);
  spliced(code, speller);
  leave_grammar();
}

std::string Output::body_of(const Code& action, const Speller& speller) {
  const std::size_t start = text_.size();
  spliced(action, speller);
  std::string body = text_.substr(start + 1, text_.size() - start - 2);
  text_.resize(start);
  return body;
}

void Output::spliced(const Code& code, const Speller& speller) {
  std::uint32_t copied = code.span.begin;
  for (const Reference& reference : code.references) {
    text_.append(source_.text({copied, reference.span.begin}));
    speller(*this, reference);
    copied = reference.span.end;
  }
  text_.append(source_.text({copied, code.span.end}));
}

}  // namespace anoa
