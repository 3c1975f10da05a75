#include "syntax/code.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace anoa {
namespace {

constexpr std::array<bool, 256> kMatters = [] {
  std::array<bool, 256> matters{};
  for (const unsigned char c : std::string_view("{}<%$@/#'\"`")) matters.at(c) = true;
  return matters;
}();

class CodeScanner {
 public:
  CodeScanner(std::string_view text, std::size_t start, Dialect dialect, Diagnostics& diagnostics)
      : text_(text), at_(start), dialect_(dialect), diagnostics_(diagnostics) {}

  std::optional<std::size_t> scan(CodeEnd end, std::vector<std::uint32_t>& sigils) {
    const bool c_family = dialect_ == Dialect::c_family;
    std::ptrdiff_t depth = 0;
    while (at_ < text_.size()) {
      const char c = text_[at_++];
      if (!kMatters[static_cast<unsigned char>(c)]) continue;
      switch (c) {
        case '{': ++depth; break;
        case '}':
          if (--depth < 0 && end == CodeEnd::matching_brace) return at_;
          break;
        case '<':  // "<%" is a brace, but not in "<<%".
          if (c_family && !accept('<') && accept('%')) ++depth;
          break;
        case '%':
          if (end == CodeEnd::percent_brace && accept('}')) return at_;
          if (c_family && accept('>')) --depth;
          break;
        case '$':
        case '@': sigils.push_back(static_cast<std::uint32_t>(at_ - 1)); break;
        default: dialect_ == Dialect::python ? skip_in_python(c, sigils) : skip_in_c_or_go(c);
      }
    }
    return std::nullopt;
  }

  std::vector<std::string_view> tokens() {
    std::vector<std::string_view> found;
    std::vector<std::uint32_t> sigils;
    while (at_ < text_.size()) {
      const std::size_t start = at_;
      const char c = text_[at_++];
      if (is_space(c) && c != '\n') continue;
      while (is_word_character(c) && at_ < text_.size() && is_word_character(text_[at_])) ++at_;
      const bool is_python = dialect_ == Dialect::python;
      is_python ? skip_in_python(c, sigils) : skip_in_c_or_go(c);
      const bool is_comment = is_python ? c == '#' : c == '/' && at_ > start + 1;
      if (!is_comment) found.push_back(text_.substr(start, at_ - start));
    }
    return found;
  }

 private:
  void skip_in_c_or_go(char c) {
    const std::size_t start = at_ - 1;
    if (c == '/') {
      if (accept('*'))
        skip_block_comment(start);
      else if (accept('/'))
        skip_line();
    } else if (c == '`') {
      if (is_go(dialect_)) skip_past("`", start, "string");
    } else if (c == '"') {
      if (!skip_raw_string()) skip_quoted("\"", start);
    } else if (c == '\'') {
      if (!skip_separated_number()) skip_quoted("'", start);
    }
  }

  void skip_in_python(char c, std::vector<std::uint32_t>& sigils) {
    const std::size_t start = at_ - 1;
    if (c == '#') skip_line();
    if (c != '"' && c != '\'') return;
    const bool triple = text_.substr(start, 3) == std::string(3, c);
    const std::string_view quote = text_.substr(start, triple ? 3 : 1);
    const std::string prefix = to_lower(word_before_quote('_'));
    at_ = start + quote.size();
    skip_quoted(quote, start);
    if (prefix == "f" || prefix == "fr" || prefix == "rf") find_in_fields(start, sigils);
  }

  void find_in_fields(std::size_t start, std::vector<std::uint32_t>& sigils) const {
    std::size_t depth = 0;
    for (std::size_t at = start; at < at_; ++at) {
      const char c = text_[at];
      if (depth == 0 && text_.substr(at, 2) == "{{") {
        ++at;
      } else if (c == '{') {
        ++depth;
      } else if (depth > 0 && c == '}') {
        --depth;
      } else if (depth > 0 && (c == '\'' || c == '"')) {
        at = std::min(text_.find(c, at + 1), at_);
      } else if (depth > 0 && (c == '$' || c == '@')) {
        sigils.push_back(static_cast<std::uint32_t>(at));
      }
    }
  }

  /// The offset past any backslash-newlines at `at`. GCC allows blanks between the two.
  std::size_t past_splices(std::size_t at) const {
    while (dialect_ == Dialect::c_family && at < text_.size() && text_[at] == '\\') {
      const std::size_t next = text_.find_first_not_of(" \t\f\v", at + 1);
      if (next == std::string_view::npos || text_[next] != '\n') break;
      at = next + 1;
    }
    return at;
  }

  bool accept(char c) {
    const std::size_t next = past_splices(at_);
    if (next >= text_.size() || text_[next] != c) return false;
    at_ = next + 1;
    return true;
  }

  void skip_line() {
    while ((at_ = past_splices(at_)) < text_.size() && text_[at_] != '\n') ++at_;
  }

  void skip_block_comment(std::size_t start) {
    while ((at_ = text_.find('*', at_)) != std::string_view::npos) {
      ++at_;
      if (accept('/')) return;
    }
    at_ = text_.size();
    diagnostics_.error(Span::between(start, start + 2), "this comment is never closed");
  }

  void skip_past(std::string_view closer, std::size_t start, std::string_view what) {
    const std::size_t found = text_.find(closer, at_);
    at_ = found == std::string_view::npos ? text_.size() : found + closer.size();
    if (found != std::string_view::npos) return;
    diagnostics_.error(Span::between(start, start + 1), sformat("this {} is never closed", what));
  }

  void skip_quoted(std::string_view quote, std::size_t start) {
    const bool spans_lines = quote.size() > 1;
    while ((at_ = past_splices(at_)) < text_.size() && (spans_lines || text_[at_] != '\n')) {
      if (text_.substr(at_).starts_with(quote)) {
        at_ += quote.size();
        return;
      }
      at_ = text_[at_] == '\\' ? std::min(past_splices(at_ + 1) + 1, text_.size()) : at_ + 1;
    }
    diagnostics_.error(Span::between(start, at_), sformat("missing closing {}", quote));
  }

  /// The letters, digits and `extra` characters that end at the quote just read.
  std::string_view word_before_quote(char extra) const {
    std::size_t begin = at_ - 1;
    while (begin > 0 && (is_word_character(text_[begin - 1]) || text_[begin - 1] == extra)) --begin;
    return text_.substr(begin, at_ - 1 - begin);
  }

  /// R"delimiter(...)delimiter"
  bool skip_raw_string() {
    constexpr std::array<std::string_view, 5> kPrefixes{"R", "LR", "uR", "UR", "u8R"};
    constexpr std::size_t kLongestDelimiter = 16;
    if (std::ranges::find(kPrefixes, word_before_quote('_')) == kPrefixes.end()) return false;
    const std::string_view head = text_.substr(at_, kLongestDelimiter + 1);
    const std::size_t length = head.find_first_of("() \\\t\n");
    if (length == std::string_view::npos || head[length] != '(') return false;
    skip_past(sformat("){}\"", head.substr(0, length)), at_ - 1, "raw string");
    return true;
  }

  /// 1'000'000
  bool skip_separated_number() {
    const std::string_view before = word_before_quote('.');
    const std::size_t first = before.starts_with('.') ? 1 : 0;
    const auto word_at = [&](std::size_t at) {
      return at < text_.size() && is_word_character(text_[at]);
    };
    if (before.size() <= first || !is_digit(before[first]) || !word_at(at_)) return false;
    while (word_at(at_) || (word_at(at_ + 1) && (text_[at_] == '\'' || text_[at_] == '.'))) ++at_;
    return true;
  }

  std::string_view text_;
  std::size_t at_;
  Dialect dialect_;
  Diagnostics& diagnostics_;
};

}  // namespace

Dialect dialect_of(std::string_view language) {
  const std::string name = to_lower(language);
  if (name == "go") return Dialect::go;
  return name == "python" ? Dialect::python : Dialect::c_family;
}

std::optional<std::size_t> scan_code(std::string_view text, std::size_t start, CodeEnd end,
                                     Dialect dialect, std::vector<std::uint32_t>& sigils,
                                     Diagnostics& diagnostics) {
  return CodeScanner(text, start, dialect, diagnostics).scan(end, sigils);
}

std::vector<std::string_view> code_tokens(std::string_view code, Dialect dialect) {
  Diagnostics unheard;  // What is wrong with the code was said when the grammar was read.
  return CodeScanner(code, 0, dialect, unheard).tokens();
}

std::optional<std::size_t> tag_length(std::string_view text) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '<') ++depth;
    if (text[at] == '>' && text[at - 1] != '-' && --depth == 0) return at + 1;
  }
  return std::nullopt;
}

}  // namespace anoa
