#include "emit/go/layout/layout.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "emit/go/layout/formatter.hpp"

// NOLINTBEGIN(misc-no-recursion): `align` goes one level deeper for each of a line's few cells.
namespace anoa::golayout {
namespace {

/// Two breaks make an empty line, and gofmt allows no more.
constexpr std::uint8_t kAnyBreaks = 2;

struct Line {
  int indent = 0;
  std::vector<std::string> cells{""};  // All but the last are aligned with the lines around.
  bool ends_alignment = false;
  std::string_view sort_key;
};

bool would_fuse(std::string_view left, std::string_view right) {
  const std::string pair = std::string(left) + right[0];
  return left.size() == 1 && (pair == "++" || pair == "--" || pair == "/*" || pair == "<-" ||
                              pair == "&&" || pair == "&^");
}

/// Breaks tokens and comments into lines.
class Typesetter {
 public:
  Typesetter(const Text& text, const Marker& marker)
      : text_(text), marker_(marker), comment_(text.comments.begin()) {}

  std::vector<Line> set() && {
    Gap inherited;
    bool inherits = false;
    for (const Token& token : text_.tokens) {
      // What follows a dropped parenthesis takes its place.
      const Gap gap = inherits ? inherited : token.gap;
      inherits = token.is_dropped && token.text == "(";
      inherited = gap;
      if (!token.is_dropped) place(token, gap);
    }
    return std::move(lines_);
  }

 private:
  void place(const Token& token, Gap gap) {
    const bool follows_comment = place_comments(token, gap);
    if (token.kind == Token::Kind::end) return;
    if (follows_comment && token.line > last_line_ && gap.least_breaks == 0) gap.least_breaks = 1;
    if (imports_c(token)) gap.starts_statement = false;
    if (gap.least_breaks > 0 || lines_.empty()) {
      start_line(token.line, token.indent, gap);
      lines_.back().sort_key = token.sort_key;
    } else if (gap.cells > 0) {
      lines_.back().cells.resize(lines_.back().cells.size() + gap.cells);
    } else if (follows_comment ? token.text != "," && token.text != ")" && token.text != "]"
                               : gap.space || would_fuse(last_->text, token.text)) {
      append(" ");
    }
    append(token.text);
    last_ = &token;
    next_number_ += token.last_line - token.line;
    last_line_ = token.last_line;
  }

  /// cgo takes the comments above `import "C"` for C code, so no mark may join them.
  static bool imports_c(const Token& token) {
    const Token* path = &token;
    if (path->text == "import") path += path[1].text == "(" ? 2 : 1;
    return path->text == "\"C\"";
  }

  /// The first of them to start a line takes the token's `gap`.
  bool place_comments(const Token& token, Gap& gap) {
    const auto index = static_cast<std::size_t>(&token - text_.tokens.data());
    const auto first = comment_;
    for (; comment_ != text_.comments.end() && comment_->next_token <= index; ++comment_) {
      const Comment& comment = *comment_;
      if (lines_.empty() || comment.line > last_line_) {
        const bool closes = token.text == "}" || token.text == ")";
        const bool is_mark = comment.text.starts_with("//line ") && comment.margin.empty();
        start_line(comment.line, is_mark ? 0 : token.comment_indent,
                   {.least_breaks = std::exchange(gap.least_breaks, 0),
                    .most_breaks = closes ? kAnyBreaks : gap.most_breaks,
                    .ends_alignment = gap.ends_alignment});
        gap.most_breaks = closes ? 1 : kAnyBreaks;
      } else if (last_ != nullptr && (token.line > comment.line || gap.least_breaks > 0)) {
        lines_.back().cells.resize(lines_.back().cells.size() + last_->comment_cells);
      } else {
        append(" ");
      }
      append(comment.last_line == comment.line
                 ? std::string(comment.text)
                 : replace_all(comment.text, sformat("\n{}", comment.margin),
                               '\n' + std::string(lines_.back().indent, '\t')));
      next_number_ += comment.last_line - comment.line;
      last_line_ = comment.last_line;
    }
    return comment_ != first;
  }

  void start_line(std::uint32_t number, int indent, const Gap& gap) {
    const bool is_apart = gap.least_breaks > 1 || (gap.most_breaks > 1 && number > last_line_ + 1);
    if (is_apart && !lines_.empty()) add_line({});
    if (gap.starts_statement && std::cmp_not_equal(next_number_, number)) mark(number, indent == 0);
    add_line({.indent = std::max(indent, 0), .ends_alignment = gap.ends_alignment});
  }

  void mark(std::uint32_t number, bool is_outermost) {
    std::string text = marker_(number);
    if (text.empty()) return;
    // gofmt wants an empty line of comment between a doc comment's text and its directives.
    const std::string_view above = lines_.empty() ? std::string_view() : lines_.back().cells[0];
    if (is_outermost && (above.starts_with("// ") || above.starts_with("//\t"))) {
      add_line({.cells = {"//"}});
    }
    // It also wants an empty line between a declaration and the comments of the next.
    if (is_outermost && !above.empty() && !above.starts_with('/')) add_line({});
    add_line({.cells = {std::move(text)}});
    next_number_ = number;
  }

  void add_line(Line line) {
    lines_.push_back(std::move(line));
    ++next_number_;
  }
  void append(std::string_view text) { lines_.back().cells.back().append(text); }

  const Text& text_;
  const Marker& marker_;
  std::vector<Comment>::const_iterator comment_;
  std::vector<Line> lines_;
  const Token* last_ = nullptr;
  std::uint32_t last_line_ = 0;           // In the code, of what was placed last.
  std::int64_t next_number_ = INT32_MIN;  // What the compiler takes the next line for.
};

void sort_imports(std::vector<Line>& lines) {
  const auto is_import = [](const Line& line) { return !line.sort_key.empty(); };
  for (auto first = lines.begin(); first != lines.end();) {
    first = std::find_if(first, lines.end(), is_import);
    const auto end = std::find_if_not(first, lines.end(), is_import);
    std::ranges::sort(first, end, {}, [](const Line& line) {
      return std::pair(line.sort_key.substr(1, line.sort_key.size() - 2), line.cells[0]);
    });
    first = end;
  }
}

std::size_t character_count(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_utf8_continuation));
}

/// Pads each run of lines that have the column to one width. A column that is empty takes none.
void align(std::span<Line> lines, std::size_t column) {
  const auto has_column = [&](const Line& line) { return line.cells.size() > column + 1; };
  const auto spans_lines = [&](const Line& line) {
    return line.cells[column].find('\n') != std::string::npos;
  };
  for (auto first = lines.begin();
       (first = std::find_if(first, lines.end(), has_column)) != lines.end();) {
    auto end = first + 1;
    while (end != lines.end() && has_column(*end) && end->indent == first->indent &&
           !end->ends_alignment && !spans_lines(*end) && !spans_lines(end[-1])) {
      ++end;
    }
    const std::span run(first, end);
    std::size_t width = 0;
    for (const Line& line : run) width = std::max(width, character_count(line.cells[column]));
    for (Line& line : run) {
      std::string& cell = line.cells[column];
      if (width > 0) cell.append(width + 1 - character_count(cell), ' ');
    }
    align(run, column + 1);
    first = end;
  }
}

std::string as_it_is(std::string_view code, const Marker& marker) {
  const std::string mark = marker(0);
  return sformat("{}{}{}\n", mark, mark.empty() ? "" : "\n", code);
}

}  // namespace

std::string lay_out(std::string_view code, Part part, int indent, const Marker& marker) {
  Text text;
  try {
    text = scan(code);
    Formatter formatter(text, indent);
    if (part == Part::declarations) formatter.declarations();
    if (part == Part::statements) formatter.statements();
    if (part == Part::fields) formatter.fields();
    formatter.finish();
  } catch (const NotUnderstood&) {
    return as_it_is(code, marker);
  }
  std::vector<Line> lines = Typesetter(text, marker).set();
  sort_imports(lines);
  align(lines, 0);
  std::string result;
  for (const Line& line : lines) {
    result.append(line.indent, '\t');
    for (const std::string& cell : line.cells) result += cell;
    result += '\n';
  }
  return result;
}

std::optional<std::size_t> end_of_package_clause(std::string_view code) {
  try {
    const Text text = scan(code);
    if (text.tokens.size() < 3 || text.tokens[0].text != "package") return std::nullopt;
    std::string_view last = text.tokens[1].text;
    for (const Comment& comment : text.comments) {
      if (comment.next_token == 2 && comment.line == text.tokens[1].line) last = comment.text;
    }
    return last.end() - code.begin();
  } catch (const NotUnderstood&) {
    return std::nullopt;
  }
}

}  // namespace anoa::golayout
// NOLINTEND(misc-no-recursion)
