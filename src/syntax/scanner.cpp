#include "syntax/scanner.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/text.hpp"
#include "syntax/literal.hpp"

namespace anoa {
namespace {

using Kind = Token::Kind;

bool starts_identifier(char c) { return is_letter(c) || c == '_' || c == '.'; }

/// Whether a line looks like the grammar's own, and not like one of an action.
bool looks_like_grammar(std::string_view line) {
  if (line.starts_with('%') || trim(line).starts_with('|') || trim(line) == ";") return true;
  const auto name = std::ranges::find_if_not(line, continues_identifier) - line.begin();
  const std::string_view rest = trim(line.substr(name));
  return name > 0 && (rest.empty() || (rest.starts_with(':') && !rest.starts_with("::")));
}

class Scanner {
 public:
  Scanner(const SourceFile& source, const Notation& notation, Diagnostics& diagnostics)
      : source_(source),
        text_(source.text()),
        base_(source.whole().begin),
        notation_(notation),
        diagnostics_(diagnostics) {}

  Tokens scan(Extent extent) && {
    constexpr std::size_t kUsualBytesPerToken = 12;
    result_.tokens.reserve(text_.size() / kUsualBytesPerToken);
    result_.trivia.reserve(text_.size() / kUsualBytesPerToken);
    while (at_ < text_.size() && (extent == Extent::whole_file || !in_rules_)) scan_piece();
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
  Span span_between(std::size_t begin, std::size_t end) const {
    return Span::between(base_ + begin, base_ + end);
  }
  Span span() const { return span_between(start_, at_); }
  CodeCursor cursor() { return {text_, at_, base_, result_.sigils, diagnostics_}; }
  std::string_view lexeme() const { return text_.substr(start_, at_ - start_); }

  void add(Kind kind, std::string_view text, std::int32_t value = 0) {
    result_.tokens.push_back({kind, value, span(), text});
  }
  void add(Kind kind) { add(kind, lexeme()); }

  void add_trivia(Trivia::Kind kind) { result_.trivia.push_back({kind, span()}); }

  void report_unclosed(std::size_t opener, std::size_t length, std::string_view closer) {
    diagnostics_.error(
        span_between(opener, opener + length),
        sformat("this '{}' has no matching '{}'", text_.substr(opener, length), closer));
  }

  void give_up(std::size_t opener_length, std::string_view closer) {
    report_unclosed(start_, opener_length, closer);
    at_ = text_.size();
    result_.is_cut_short = true;
  }

  bool skip_comment() {
    if (peek() != '/' || (peek(1) != '/' && peek(1) != '*')) return false;
    if (accept("//")) {
      at_ = std::min(text_.find('\n', at_), text_.size());
    } else if (const std::size_t end = text_.find("*/", at_ + 2); end != std::string_view::npos) {
      at_ = end + 2;
    } else {
      report_unclosed(at_, 2, "*/");
      at_ = text_.size();
      result_.is_cut_short = true;
    }
    return true;
  }

  void skip_blanks() {
    for (take_while(is_space); skip_comment();) take_while(is_space);
  }

  /// Takes one token or one piece of trivia.
  void scan_piece() {
    start_ = at_;
    if (!take_while(is_space).empty()) return add_trivia(Trivia::Kind::blank);
    if (skip_comment()) return add_trivia(Trivia::Kind::comment);
    if (open_ == 0 && accept(",")) {
      if (!notation_.ignores_commas) {
        diagnostics_.warn(Warning::other, span(), "a stray ',' is read as white space");
      }
      return add_trivia(Trivia::Kind::comma);
    }
    if (peek() == '#' && scan_line_directive()) return add_trivia(Trivia::Kind::line_directive);
    const std::size_t count = result_.tokens.size();
    scan_token();
    if (result_.tokens.size() == count) add_trivia(Trivia::Kind::bad_text);
  }

  void scan_token() {
    const char c = text_[at_++];
    if (c == '_' && accept("(\"")) return scan_translatable_string();
    if (starts_identifier(c) || is_extra_letter(c)) {
      take_while([&](char next) { return continues_identifier(next) || is_extra_letter(next); });
      return add(Kind::identifier);
    }
    if (is_digit(c)) return scan_integer();
    switch (c) {
      case ':':
      case ';':
        open_ = 0;
        takes_patterns_ = false;
        return add(c == ':' ? Kind::colon : Kind::semicolon);
      case '(': ++open_; return add(Kind::open);
      case ')': open_ -= open_ > 0 ? 1 : 0; return add(Kind::close);
      case ',': return add(Kind::comma);
      case '?':
      case '*':
      case '+': return add(Kind::suffix);
      case '/': return takes_patterns_ ? scan_pattern() : report_stray_text();
      case '|': return add(Kind::bar);
      case '=': return scan_equals();
      case '\'': return scan_character();
      case '"': return scan_string();
      case '<': return scan_tag();
      case '[': return scan_name();
      case '{': return scan_braces(Kind::code);
      case '%': return scan_after_percent();
      default: report_stray_text();
    }
  }

  bool is_extra_letter(char c) const {
    return notation_.is_extra_letter != nullptr && notation_.is_extra_letter(c);
  }

  void scan_equals() {
    if (notation_.scan_bare_action == nullptr || !in_rules_) return add(Kind::equals);
    skip_blanks();
    const bool has_braces = peek() == '{';
    at_ = start_ + 1;
    if (has_braces) return add(Kind::equals);
    CodeCursor code = cursor();
    if (!notation_.scan_bare_action(code)) return give_up(1, ";");
    at_ = code.at;
    add(Kind::code);
  }

  bool add_code_point() {
    if (notation_.decode_character == nullptr) return false;
    const std::optional<std::int32_t> code_point = notation_.decode_character(lexeme());
    if (code_point) add(Kind::character, lexeme(), *code_point);
    return code_point.has_value();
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
    const Span line = source_.line_around(span().begin);
    std::string_view rest = source_.text(line);
    constexpr std::string_view kKeyword = "#line ";
    if (line.begin != span().begin || !rest.starts_with(kKeyword)) return false;
    rest = trim(rest.substr(kKeyword.size()));
    std::uint32_t number = 0;
    const auto [end, failure] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
    const std::string_view file = trim(rest.substr(end - rest.data()));
    const bool names_file = file.size() >= 2 && file.starts_with('"') && file.ends_with('"');
    if (failure != std::errc() || !(names_file || file.empty())) return false;
    at_ = line.end - base_;
    if (at_ == text_.size()) return true;
    result_.line_directives.push_back({.offset = line.end + 1, .number = number});
    if (names_file) result_.line_directives.back().file = decode_literal(file);
    return true;
  }

  void scan_integer() {
    const bool hexadecimal = text_[start_] == '0' && (peek() == 'x' || peek() == 'X');
    take_while(notation_.numbers_end_at_letters && !hexadecimal ? is_digit : is_word_character);
    const std::string_view digits = lexeme().substr(hexadecimal ? 2 : 0);
    std::int32_t value = 0;
    const auto [end, failure] =
        std::from_chars(digits.data(), digits.data() + digits.size(), value, hexadecimal ? 16 : 10);
    if (failure == std::errc::result_out_of_range) {
      diagnostics_.error(span(), sformat("the number {} is too large", lexeme()));
    } else if (failure != std::errc() || end != digits.data() + digits.size()) {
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
    if (!skip_quoted('\'') || add_code_point()) return;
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
      if (!notation_.is_message(lexeme()))
        diagnostics_.error(span(), "this string has a bad escape");
    } else {
      if (notation_.strings_may_be_characters && add_code_point()) return;
      decode_literal(lexeme(), span(), &diagnostics_);
    }
    add(Kind::string);
  }

  /// Before the rules, only `%error` has a colon.
  bool at_error_message() const {
    return notation_.is_message != nullptr && !in_rules_ && !result_.tokens.empty() &&
           result_.tokens.back().kind == Kind::colon;
  }

  void scan_translatable_string() {
    if (!skip_quoted('"')) return;
    const std::string_view quoted = lexeme().substr(2);
    decode_literal(quoted, span_between(start_ + 2, at_), &diagnostics_);
    if (!accept(")")) diagnostics_.error(span(), "missing ')' after this translatable string");
    add(Kind::translatable_string, quoted);
  }

  /// Within brackets, a slash is an ordinary character.
  void scan_pattern() {
    bool in_brackets = false;
    std::size_t bracket = 0;
    while (at_ < text_.size() && peek() != '\n') {
      const char c = text_[at_++];
      if (c == '\\' && peek() != '\n' && at_ < text_.size()) {
        ++at_;
      } else if (!in_brackets && c == '/') {
        return add(Kind::pattern);
      } else if (!in_brackets && c == '[') {
        in_brackets = true;
        bracket = at_ - 1;
        accept("^");
        accept("]");
      } else if (c == '[' && peek() == ':') {
        skip_class_name();
      } else if (c == ']') {
        in_brackets = false;
      }
    }
    report_unclosed(in_brackets ? bracket : start_, 1, in_brackets ? "]" : "/");
    add(Kind::pattern, "//");
  }

  /// The rest of `[:alpha:]`, if that is what follows.
  void skip_class_name() {
    const std::size_t colon = at_++;
    accept("^");
    if (take_while(is_letter).empty() || !accept(":]")) at_ = colon;
  }

  void scan_tag() {
    const std::optional<std::size_t> length = notation_.tag_length(text_.substr(start_));
    if (!length) return give_up(1, ">");
    at_ = start_ + *length;
    add(Kind::tag, lexeme().substr(1, *length - 2));
  }

  void scan_name() {
    skip_blanks();
    const std::string_view name = take_while(continues_identifier);
    skip_blanks();
    if (accept("]") && !name.empty() && starts_identifier(name[0])) return add(Kind::name, name);
    diagnostics_.error(span(), "expected one identifier between '[' and ']'");
  }

  void scan_braces(Kind kind) {
    const std::size_t brace = at_ - 1;
    const std::size_t sigil_count = result_.sigils.size();
    const std::size_t message_count = diagnostics_.all().size();
    CodeCursor code = cursor();
    if (scan_code(code, *notation_.code, CodeEnd::matching_brace)) {
      at_ = code.at;
    } else {
      // If the code has an error of its own, that is the likely cause and hides the true end.
      const bool is_sound = diagnostics_.all().size() == message_count;
      const std::optional<std::size_t> end = is_sound ? guess_end_of_code() : std::nullopt;
      result_.sigils.resize(sigil_count);
      if (!end) return give_up(at_ - start_, "}");
      report_unclosed(start_, at_ - start_, "}");
      at_ = *end;
    }
    add(kind, text_.substr(brace, at_ - brace));
  }

  /// Where code that lacks its closing brace was probably meant to end.
  std::optional<std::size_t> guess_end_of_code() {
    // Each such block has cost a scan to the end of the file.
    constexpr int kMostGuesses = 20;
    if (++guesses_ > kMostGuesses) return std::nullopt;
    for (std::size_t end = text_.find('\n', at_); end != std::string_view::npos;) {
      const std::size_t next = text_.find('\n', end + 1);
      if (looks_like_grammar(text_.substr(end + 1, next - end - 1))) return end + 1;
      end = next;
    }
    return std::nullopt;
  }

  void scan_after_percent() {
    if (accept("%")) return scan_separator();
    if (accept("{")) {
      CodeCursor code = cursor();
      const bool ends = (notation_.ends_prologue != nullptr && notation_.ends_prologue(code)) ||
                        scan_code(code, *notation_.code, CodeEnd::percent_brace);
      if (!ends) return give_up(2, "%}");
      at_ = code.at;
      return add(Kind::prologue, lexeme().substr(2, lexeme().size() - 4));
    }
    if (accept("?")) {
      take_while(is_space);
      if (accept("{")) return scan_braces(Kind::predicate);
    } else if (!take_while(continues_identifier).empty() ||
               (notation_.directive_for("=") != "=" && accept("="))) {
      const std::string_view word = lexeme();
      if (word != "%push" && word != "%pop") {
        takes_patterns_ =
            word == "%token" || word == "%term" || word == "%skip" || word == "%pattern";
      }
      return add(Kind::directive);
    }
    diagnostics_.error(span(), sformat("unexpected '{}'", trim(lexeme())));
  }

  void scan_separator() {
    if (!std::exchange(in_rules_, true)) return add(Kind::separator);
    add(Kind::epilogue, text_.substr(std::exchange(at_, text_.size())));
  }

  const SourceFile& source_;
  std::string_view text_;
  std::uint32_t base_;
  const Notation& notation_;
  Diagnostics& diagnostics_;
  Tokens result_;
  std::size_t start_ = 0;
  std::size_t at_ = 0;
  bool in_rules_ = false;
  bool takes_patterns_ = false;  // The directive at hand does.
  std::size_t open_ = 0;         // How many parentheses are.
  int guesses_ = 0;
};

}  // namespace

bool continues_identifier(char c) { return is_word_character(c) || c == '.' || c == '-'; }

Tokens scan(const SourceFile& source, const Notation& notation, Diagnostics& diagnostics,
            Extent extent) {
  return Scanner(source, notation, diagnostics).scan(extent);
}

}  // namespace anoa
