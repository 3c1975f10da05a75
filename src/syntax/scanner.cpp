#include "syntax/scanner.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/text.hpp"
#include "syntax/goyacc_spelling.hpp"
#include "syntax/literal.hpp"

namespace anoa {
namespace {

using Kind = Token::Kind;

bool starts_identifier(char c) { return is_letter(c) || c == '_' || c == '.'; }

class Scanner {
 public:
  Scanner(SourceFile& source, Dialect dialect, Diagnostics& diagnostics)
      : source_(source), text_(source.text()), dialect_(dialect), diagnostics_(diagnostics) {}

  Tokens scan() && {
    constexpr std::size_t kUsualBytesPerToken = 12;
    result_.tokens.reserve(text_.size() / kUsualBytesPerToken);
    for (skip_blanks(); at_ < text_.size(); skip_blanks()) scan_token();
    start_ = at_;
    add(Kind::end);
    return std::move(result_);
  }

 private:
  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  bool accept(std::string_view word) {
    const bool found = text_.substr(at_).starts_with(word);
    if (found) at_ += word.size();
    return found;
  }
  template <class Predicate>
  std::string_view take_while(Predicate wanted) {
    const std::size_t begin = at_;
    while (at_ < text_.size() && wanted(text_[at_])) ++at_;
    return text_.substr(begin, at_ - begin);
  }
  Span span() const { return Span::between(start_, at_); }
  std::string_view lexeme() const { return text_.substr(start_, at_ - start_); }

  void add(Kind kind, std::string_view text, std::int32_t value = 0) {
    result_.tokens.push_back({kind, value, span(), text});
  }
  void add(Kind kind) { add(kind, lexeme()); }

  void report_unclosed(std::size_t opener_length, std::string_view closer) {
    diagnostics_.error(
        Span::between(start_, start_ + opener_length),
        sformat("this '{}' has no matching '{}'", text_.substr(start_, opener_length), closer));
    at_ = text_.size();
  }

  void skip_blanks() {
    for (take_while(is_space); peek() == '/'; take_while(is_space)) {
      if (accept("//")) {
        at_ = std::min(text_.find('\n', at_), text_.size());
      } else if (peek(1) != '*') {
        return;
      } else if (const std::size_t end = text_.find("*/", at_ + 2); end != std::string_view::npos) {
        at_ = end + 2;
      } else {
        start_ = at_;
        report_unclosed(2, "*/");
      }
    }
  }

  void scan_token() {
    start_ = at_;
    const char c = text_[at_++];
    if (c == '_' && accept("(\"")) return scan_translatable_string();
    if (starts_identifier(c) || is_extra_letter(c)) {
      take_while([&](char next) { return continues_identifier(next) || is_extra_letter(next); });
      return add(Kind::identifier);
    }
    if (is_digit(c)) return scan_integer();
    switch (c) {
      case ':': return add(Kind::colon);
      case ';': return add(Kind::semicolon);
      case '|': return add(Kind::bar);
      case '=': return scan_equals();
      case '\'': return scan_character();
      case '"': return scan_string();
      case '<': return scan_tag();
      case '[': return scan_name();
      case '{': return scan_braces(Kind::code);
      case '%': return scan_after_percent();
      case ',':
        if (is_go(dialect_)) return;
        diagnostics_.warn(Warning::other, span(), "a stray ',' is read as white space");
        return;
      default:
        if (c != '#' || !scan_line_directive()) report_stray_text();
    }
  }

  bool is_goyacc() const { return dialect_ == Dialect::goyacc; }
  bool is_extra_letter(char c) const { return is_goyacc() && goyacc::is_extra_letter(c); }

  void scan_equals() {
    if (!is_goyacc() || !in_rules_) return add(Kind::equals);
    const std::size_t sign = start_;
    skip_blanks();
    const bool has_braces = peek() == '{';
    start_ = sign;
    at_ = sign + 1;
    if (has_braces) return add(Kind::equals);
    const std::optional<std::size_t> end =
        goyacc::scan_bare_action(text_, at_, result_.sigils, diagnostics_);
    if (!end) return report_unclosed(1, ";");
    at_ = *end;
    add(Kind::code);
  }

  bool add_rune() {
    const std::optional<std::int32_t> rune =
        is_goyacc() ? goyacc::decode_character(lexeme()) : decode_rune(lexeme());
    if (rune) add(Kind::character, lexeme(), *rune);
    return rune.has_value();
  }

  void report_stray_text() {
    take_while([](char c) { return static_cast<unsigned char>(c) >= 0x80; });
    const auto byte = static_cast<unsigned char>(text_[start_]);
    const bool legible = at_ > start_ + 1 || (byte >= ' ' && byte <= '~');
    Diagnostic& error =
        diagnostics_.error(span(), legible ? sformat("unexpected character '{}'", lexeme())
                                           : sformat("unexpected byte 0x{:02x}", byte));
    if (byte == '}') error.message += "; it closes no '{'";
    if (lexeme() == "\u00a0") error.message += ", a no-break space";
  }

  /// #line 12 "file"
  bool scan_line_directive() {
    const Span line = source_.line_around(static_cast<std::uint32_t>(start_));
    std::string_view rest = source_.text(line);
    constexpr std::string_view kKeyword = "#line ";
    if (line.begin != start_ || !rest.starts_with(kKeyword)) return false;
    rest = trim(rest.substr(kKeyword.size()));
    std::uint32_t number = 0;
    const auto [end, failure] = std::from_chars(rest.begin(), rest.end(), number);
    const std::string_view file = trim({end, rest.end()});
    const bool names_file = file.size() >= 2 && file.starts_with('"') && file.ends_with('"');
    if (failure != std::errc() || !(names_file || file.empty())) return false;
    at_ = line.end;
    if (at_ == text_.size()) return true;
    source_.renumber_from(
        line.end + 1,
        names_file ? decode_literal(file) : std::string(source_.line_at(line.begin).file), number);
    return true;
  }

  void scan_integer() {
    const bool hexadecimal = text_[start_] == '0' && (peek() == 'x' || peek() == 'X');
    // goyacc needs no blank between a number and the next name.
    take_while(is_goyacc() && !hexadecimal ? is_digit : is_word_character);
    const std::string_view digits = lexeme().substr(hexadecimal ? 2 : 0);
    std::int32_t value = 0;
    const auto [end, failure] =
        std::from_chars(digits.begin(), digits.end(), value, hexadecimal ? 16 : 10);
    if (failure == std::errc::result_out_of_range) {
      diagnostics_.error(span(), sformat("the number {} is too large", lexeme()));
    } else if (failure != std::errc() || end != digits.end()) {
      diagnostics_.error(span(), sformat("the name '{}' must not start with a digit", lexeme()));
      return;
    } else if (hexadecimal) {
      diagnostics_.warn(Warning::yacc, span(), "POSIX yacc has no hexadecimal numbers");
    }
    add(Kind::integer, lexeme(), value);
  }

  /// Moves past the closing quote. False, with an error, if the line has none.
  bool skip_quoted(char quote) {
    while (at_ < text_.size() && peek() != '\n') {
      const char c = text_[at_++];
      if (c == quote) return true;
      if (c == '\\' && at_ < text_.size() && peek() != '\n') ++at_;
    }
    diagnostics_.error(span(), sformat("missing closing {}", quote));
    return false;
  }

  void scan_character() {
    if (!skip_quoted('\'') || (dialect_ != Dialect::c_family && add_rune())) return;
    const std::string bytes = decode_literal(lexeme(), span(), &diagnostics_);
    if (bytes.size() == 1) {
      return add(Kind::character, lexeme(), static_cast<unsigned char>(bytes[0]));
    }
    if (bytes.size() > 1) {
      diagnostics_.error(span(), "a character token holds one byte; use a named token").suggestion =
          sformat("\"{}\"", lexeme().substr(1, lexeme().size() - 2));
    } else if (lexeme() == "''") {
      diagnostics_.error(span(), "this character token is empty");
    }
    add(Kind::character, lexeme(), '?');
  }

  void scan_string() {
    if (!skip_quoted('"')) return;
    if (at_error_message()) {
      if (!decode_go_string(lexeme())) diagnostics_.error(span(), "this string has a bad escape");
    } else {
      if (is_goyacc() && add_rune()) return;
      decode_literal(lexeme(), span(), &diagnostics_);
    }
    add(Kind::string);
  }

  /// Before the rules, only `%error` has a colon. Its message is a Go string.
  bool at_error_message() const {
    return is_go(dialect_) && !in_rules_ && !result_.tokens.empty() &&
           result_.tokens.back().kind == Kind::colon;
  }

  void scan_translatable_string() {
    if (!skip_quoted('"')) return;
    const std::string_view quoted = lexeme().substr(2);
    decode_literal(quoted, Span::between(start_ + 2, at_), &diagnostics_);
    if (!accept(")")) diagnostics_.error(span(), "missing ')' after this translatable string");
    add(Kind::translatable_string, quoted);
  }

  void scan_tag() {
    const std::optional<std::size_t> length =
        (is_goyacc() ? goyacc::tag_length : tag_length)(text_.substr(start_));
    if (!length) return report_unclosed(1, ">");
    at_ = start_ + *length;
    add(Kind::tag, lexeme().substr(1, *length - 2));
  }

  void scan_name() {
    const std::size_t opener = start_;
    skip_blanks();
    const std::string_view name = take_while(continues_identifier);
    skip_blanks();
    start_ = opener;
    if (accept("]") && !name.empty() && starts_identifier(name[0])) return add(Kind::name, name);
    diagnostics_.error(span(), "expected one identifier between '[' and ']'");
  }

  void scan_braces(Kind kind) {
    const std::size_t brace = at_ - 1;
    const std::optional<std::size_t> end =
        scan_code(text_, at_, CodeEnd::matching_brace, dialect_, result_.sigils, diagnostics_);
    if (!end) return report_unclosed(at_ - start_, "}");
    at_ = *end;
    add(kind, text_.substr(brace, at_ - brace));
  }

  void scan_after_percent() {
    if (accept("%")) return scan_separator();
    if (accept("{")) {
      std::optional<std::size_t> end;
      if (is_goyacc()) end = goyacc::prologue_end_in_comment(text_, at_);
      if (!end) {
        end = scan_code(text_, at_, CodeEnd::percent_brace, dialect_, result_.sigils, diagnostics_);
      }
      if (!end) return report_unclosed(2, "%}");
      at_ = *end;
      return add(Kind::prologue, lexeme().substr(2, lexeme().size() - 4));
    }
    if (accept("?")) {
      take_while(is_space);
      if (accept("{")) return scan_braces(Kind::predicate);
    } else if (!take_while(continues_identifier).empty() || (is_goyacc() && accept("="))) {
      return add(Kind::directive);
    }
    diagnostics_.error(span(), sformat("unexpected '{}'", trim(lexeme())));
  }

  void scan_separator() {
    if (!std::exchange(in_rules_, true)) return add(Kind::separator);
    start_ = std::exchange(at_, text_.size());
    add(Kind::epilogue);
  }

  SourceFile& source_;
  std::string_view text_;
  Dialect dialect_;
  Diagnostics& diagnostics_;
  Tokens result_;
  std::size_t start_ = 0;
  std::size_t at_ = 0;
  bool in_rules_ = false;
};

}  // namespace

bool continues_identifier(char c) { return is_word_character(c) || c == '.' || c == '-'; }

Tokens scan(SourceFile& source, Dialect dialect, Diagnostics& diagnostics) {
  return Scanner(source, dialect, diagnostics).scan();
}

}  // namespace anoa
