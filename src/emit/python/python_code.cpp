#include "emit/python/python_code.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "source/source_file.hpp"

namespace anoa {
namespace {

struct PythonLine {
  enum class Kind : std::uint8_t { statement, remark, continuation };

  Kind kind;
  std::string_view text;  // Of a continuation, with its margin.
  std::size_t column;
  bool opens_block = false;
};

/// Follows the strings and brackets that carry a statement onto further lines.
class StatementTracker {
 public:
  bool is_open() const { return !quote_.empty() || depth_ > 0 || last_ == '\\'; }
  bool opens_block() const { return last_ == ':'; }

  void read(std::string_view line) {
    last_ = '\0';
    for (std::size_t at = 0; at < line.size(); ++at) {
      const char c = line[at];
      if (!quote_.empty()) {
        if (c == '\\') ++at;
        if (c == '\\' || !line.substr(at).starts_with(quote_)) continue;
        at += std::exchange(quote_, {}).size() - 1;
      } else if (c == '#') {
        return;
      } else if (c == '"' || c == '\'') {
        quote_ = line.substr(at, line.substr(at, 3) == std::string(3, c) ? 3 : 1);
        at += quote_.size() - 1;
      } else if (c == '(' || c == '[' || c == '{') {
        ++depth_;
      } else if (c == ')' || c == ']' || c == '}') {
        --depth_;
      }
      if (!is_space(c)) last_ = c;
    }
  }

 private:
  std::string_view quote_;
  int depth_ = 0;
  char last_ = '\0';
};

std::vector<PythonLine> python_lines(std::string_view code) {
  using enum PythonLine::Kind;
  std::vector<PythonLine> lines;
  StatementTracker tracker;
  std::size_t current = 0;
  for (const std::string_view line : split(code, '\n')) {
    const std::size_t margin = std::min(line.find_first_not_of(" \t\f"), line.size());
    const std::string_view text = line.substr(margin);
    if (tracker.is_open()) {
      lines.push_back({continuation, line, 0});
    } else {
      current = lines.size();
      lines.push_back({text.empty() || text[0] == '#' ? remark : statement, text,
                       expand_tabs(line.substr(0, margin)).size()});
    }
    tracker.read(line);
    lines[current].opens_block = tracker.opens_block();
  }
  return lines;
}

}  // namespace

std::string python_string(std::string_view text) {
  std::string literal = "\"";
  while (!text.empty()) {
    const auto [code_point, length] = first_character(text);
    text.remove_prefix(length);
    if (code_point == '"' || code_point == '\\') literal += '\\';
    if (code_point >= ' ' && code_point <= '~') {
      literal += static_cast<char>(code_point);
    } else {
      literal += code_point > 0xFFFF ? sformat("\\U{:08x}", code_point)
                                     : sformat("\\u{:04x}", code_point < 0 ? 0xFFFD : code_point);
    }
  }
  return literal + '"';
}

std::string reindented(std::string_view code, std::size_t indent) {
  constexpr std::size_t kStep = 4;
  code = code.substr(0, code.find_last_not_of(" \t\n\f") + 1);
  std::vector<PythonLine> lines = python_lines(code);
  std::size_t outermost = SIZE_MAX;
  for (std::size_t at = 1; at < lines.size(); ++at) {
    if (lines[at].kind == PythonLine::Kind::statement) {
      outermost = std::min(outermost, lines[at].column);
    }
  }
  // A statement beside the brace is outermost, whatever its column. If it opens a block, and no
  // later line comes out of that, all of them are the block.
  std::size_t shift = 0;
  if (!lines.empty() && lines[0].kind == PythonLine::Kind::statement && lines[0].opens_block) {
    const auto next = std::ranges::find(lines.begin() + 1, lines.end(), PythonLine::Kind::statement,
                                        &PythonLine::kind);
    if (next != lines.end() && next->column == outermost) shift = kStep;
  }
  std::string text;
  for (const PythonLine& line : lines) {
    if (line.kind != PythonLine::Kind::continuation && !line.text.empty()) {
      const bool is_first = &line == lines.data();
      text.append(indent + (is_first ? 0 : shift + line.column - std::min(outermost, line.column)),
                  ' ');
    }
    text.append(line.text).push_back('\n');
  }
  return code.empty() ? "" : text;
}

}  // namespace anoa
