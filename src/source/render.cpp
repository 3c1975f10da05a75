#include "source/render.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace anoa {
namespace {

struct Look {
  std::string_view label;
  std::string_view color;
};

Look look_of(Severity severity) {
  if (severity == Severity::error) return {"error", "1;31"};
  return severity == Severity::warning ? Look{"warning", "1;35"} : Look{"note", "1;36"};
}

/// Keeps a grammar's control characters from acting on the terminal.
std::string printable(std::string text) {
  constexpr char kDelete = 0x7f;
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == kDelete; }, ' ');
  return text;
}

class Renderer {
 public:
  explicit Renderer(const DiagnosticStyle& style) : style_(style) {}

  std::string message(const SourceSet& sources, const Diagnostic& diagnostic) const {
    const SourceFile& source = sources.file_of(diagnostic.span);
    const Look look = look_of(diagnostic.severity);
    std::string text = heading(source, diagnostic.span, look) + printable(diagnostic.message);
    if (diagnostic.category) {
      const std::string_view flag = diagnostic.severity == Severity::error ? "-Werror=" : "-W";
      const std::string_view name = category_of(*diagnostic.category).name;
      text += sformat(" [{}]", paint(look.color, sformat("{}{}", flag, name)));
    }
    text +=
        "\n" + excerpt(source, diagnostic.span, look, diagnostic.suggestion) + diagnostic.details;
    for (const Note& note : diagnostic.notes) {
      const Look plain = look_of(Severity::note);
      text +=
          heading(sources.file_of(note.span), note.span, plain) + printable(note.message) + "\n";
      if (note.span != diagnostic.span)
        text += excerpt(sources.file_of(note.span), note.span, plain, "");
    }
    return text;
  }

  static std::string fix_it_line(const SourceFile& source, const FixIt& edit) {
    const auto place = [&](std::uint32_t offset) {
      return sformat("{}:{}", source.line_at(offset).number,
                     1 + offset - source.line_around(offset).begin);
    };
    return sformat("fix-it:{}:{{{}-{}}}:{}\n", c_string_literal(source.name()),
                   place(edit.span.begin), place(edit.span.end),
                   c_string_literal(edit.replacement));
  }

  std::string excerpt(const SourceFile& source, Span span, Look look,
                      std::string_view suggestion) const {
    if (!style_.carets || !span.in_text()) return {};
    const Span line = visible_part(source, source.line_around(span.begin), span.begin);
    const auto shown_until = [&](std::uint32_t end) {
      return printable(expand_tabs(source.text({line.begin, end})));
    };
    const std::string indent(display_width(shown_until(span.begin)), ' ');
    const std::size_t end = display_width(shown_until(std::min(span.end, line.end)));
    const std::string marks =
        "^" + std::string(std::max(end, indent.size() + 1) - indent.size() - 1, '~');
    std::string text = sformat("{:5} | {}\n      | {}{}\n", source.line_at(span.begin).number,
                               shown_until(line.end), indent, paint(look.color, marks));
    if (!suggestion.empty()) {
      text += sformat("      | {}{}\n", indent, paint("32", printable(std::string(suggestion))));
    }
    return text;
  }

 private:
  /// A generated grammar may be one enormous line.
  static Span visible_part(const SourceFile& source, Span line, std::uint32_t offset) {
    constexpr std::uint32_t kContext = 120;
    const std::uint32_t start = source.whole().begin;
    const auto boundary = [&](std::uint32_t at) {
      return start + character_start(source.text(), at - start);
    };
    return Span::between(boundary(offset - std::min(offset - line.begin, kContext)),
                         boundary(std::min(line.end, offset + kContext)));
  }

  std::string heading(const SourceFile& source, Span span, Look look) const {
    return sformat("{} {} ", paint("1", describe(source, span) + ":"),
                   paint(look.color, sformat("{}:", look.label)));
  }

  std::string paint(std::string_view color, const std::string& text) const {
    return style_.color ? sformat("\033[{}m{}\033[0m", color, text) : text;
  }

  DiagnosticStyle style_;
};

}  // namespace

std::string describe(const SourceFile& source, Span span) {
  if (span == Span::command_line()) return "<command line>";
  if (!span.in_text()) return source.name();
  const Line first = source.line_at(span.begin);
  const std::size_t first_column = source.column_at(span.begin);
  const std::string start = sformat("{}:{}.{}", first.file, first.number, first_column);
  const std::size_t last_line = source.line_at(span.end).number;
  const std::size_t last_column = std::max<std::size_t>(source.column_at(span.end), 2) - 1;
  if (last_line != first.number) return sformat("{}-{}.{}", start, last_line, last_column);
  return last_column > first_column ? sformat("{}-{}", start, last_column) : start;
}

std::string quote_source(const SourceFile& source, Span span) {
  return Renderer({}).excerpt(source, span, {}, "");
}

std::string render(const SourceSet& sources, const Diagnostics& diagnostics,
                   const DiagnosticStyle& style) {
  constexpr std::size_t kMostErrors = 100;
  const Renderer renderer(style);
  std::string text;
  std::size_t errors = 0;
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    if (diagnostic.severity == Severity::error) ++errors;
    if (errors <= kMostErrors) text += renderer.message(sources, diagnostic);
  }
  if (errors > kMostErrors) {
    text += sformat("{}: note: {} not shown\n", sources.main().name(),
                    counted(errors - kMostErrors, "further error"));
  }
  if (style.fix_it_lines) {
    for (const FixIt& edit : fix_its_of(diagnostics))
      text += Renderer::fix_it_line(sources.file_of(edit.span), edit);
  }
  return text;
}

}  // namespace anoa
