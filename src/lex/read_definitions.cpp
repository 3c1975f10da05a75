// The first section of a `.l` file: definitions, options, start conditions and code.

#include <charconv>

#include "lex/reading.hpp"

namespace anoa {
namespace {

class DefinitionsReader {
 public:
  explicit DefinitionsReader(LexReading& reading)
      : reading_(reading), in_(reading.cursor), file_(reading.file) {}

  bool read() {
    declare("INITIAL", {}, /*is_exclusive=*/false);
    for (; !in_.at_end() && !in_.sees("%%"); in_.next_line()) {
      try {
        read_line();
      } catch (const LexFault& fault) {
        reading_.report(fault);
      }
    }
    const bool found = in_.sees("%%");
    in_.next_line();
    return found;
  }

 private:
  void read_line() {
    if (is_blank(in_.peek())) return read_indented_line();
    reading_.code.skip_comments();
    if (in_.at_line_end()) return;
    if (in_.sees("%{")) {
      file_.definition_code.push_back(reading_.code.percent_block());
    } else if (in_.peek() == '%') {
      read_directive();
    } else if (in_.peek() == '#') {
      read_line_directive();
    } else {
      read_definition();
    }
  }

  void read_indented_line() {
    const std::size_t start = in_.at;
    in_.skip_blanks();
    if (in_.sees("%{")) {
      file_.definition_code.push_back(reading_.code.percent_block());
    } else if (!in_.at_line_end()) {
      in_.at = start;
      append_code(file_.definition_code, reading_.code.line());
    }
  }

  /// `#line 12 "scanner.in"`, from a program that wrote the file.
  void read_line_directive() {
    const Span hash = in_.here();
    ++in_.at;
    in_.skip_blanks();
    in_.accept("line");
    in_.skip_blanks();
    const std::string_view digits = in_.take_while(is_digit);
    std::uint32_t number = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc()) {
      throw LexFault(hash, "code must be indented, or stand between %{ and %}");
    }
    in_.skip_blanks();
    std::string name(in_.peek() == '"' ? read_quoted() : reading_.source.line_at(hash.begin).file);
    in_.take_rest_of_line();
    if (!in_.at_end()) reading_.source.renumber_from(in_.here().begin + 1, std::move(name), number);
  }

  void read_definition() {
    const std::string_view name = in_.take_name();
    if (name.empty()) {
      throw LexFault(in_.here(), "expected a definition, a directive or %%; rules come after %%");
    }
    const std::string_view text = trim(in_.take_rest_of_line());
    if (text.empty()) throw LexFault(in_.span_of(name), sformat("{} is given no pattern", name));
    const auto [known, is_new] =
        reading_.definitions.try_emplace(name, reading_.source, in_.span_of(text));
    if (is_new) return;
    reading_.diagnostics.error(in_.span_of(name), sformat("{} is defined twice", name))
        .note(in_.span_of(known->first), "it is first defined here");
  }

  void read_directive() {
    constexpr std::string_view kTableSizes = "aceknopr";
    const std::size_t start = in_.at++;
    const std::string word = to_lower(in_.take_while(is_letter));
    if (word == "option" || word == "options") {
      while (has_more()) read_option();
    } else if (word == "top" && (in_.skip_blanks(), in_.peek() == '{')) {
      file_.top_code.push_back(reading_.code.braced_block());
    } else if (word == "array" || word == "pointer") {
      apply_lex_switch(file_.settings, word);
    } else if (word.starts_with('s') || word.starts_with('x')) {
      while (has_more()) read_condition(word.starts_with('x'));
    } else if (word.size() != 1 || kTableSizes.find(word) == std::string_view::npos) {
      throw LexFault(in_.since(start),
                     sformat("a scanner has no directive %{}; it has %option, %s, %x, %top, "
                             "%array and %pointer",
                             word));
    }
  }

  bool has_more() {
    reading_.code.skip_comments();
    return !in_.at_line_end();
  }

  void read_condition(bool is_exclusive) {
    const std::string_view name = in_.take_name();
    if (name.empty()) throw LexFault(in_.here(), "expected the name of a start condition");
    if (!is_c_identifier(name)) {
      reading_.diagnostics.error(in_.span_of(name),
                                 "a start condition is a macro in C, so its name has no dash");
    }
    declare(name, in_.span_of(name), is_exclusive);
  }

  void declare(std::string_view name, Span span, bool is_exclusive) {
    StartCondition& known = reading_.condition_named[name];
    if (known) {
      reading_.warn(span, sformat("the start condition {} is already declared", name));
    } else {
      known = file_.conditions.push_back({name, span, is_exclusive});
    }
  }

  void read_option() {
    const std::string_view written =
        in_.take_while([](char c) { return is_word_character(c) || c == '-' || c == '+'; });
    if (written.empty()) throw LexFault(in_.here(), "expected the name of an option");
    const Span span = in_.span_of(written);
    const std::string word = to_lower(written);
    if (word.starts_with("tables-")) throw LexFault(span, std::string(kNoSerializedTables));
    const auto valued = std::ranges::find(lex_value_options(), word, &LexValueOption::name);
    in_.skip_blanks();
    if (valued != lex_value_options().end()) {
      if (!in_.accept("=") || (in_.skip_blanks(), in_.peek() != '"')) {
        throw LexFault(span, sformat("this option needs a value in quotes: {}=\"...\"", word));
      }
      file_.settings.*valued->value = read_quoted();
    } else if (!apply_lex_switch(file_.settings, word)) {
      report_unknown_option(word, span);
      if (in_.peek() == '=') in_.take_rest_of_line();
    }
  }

  void report_unknown_option(std::string_view word, Span span) const {
    std::vector<std::string> words = lex_switch_words();
    for (const LexValueOption& option : lex_value_options()) words.emplace_back(option.name);
    const std::vector<std::string_view> candidates(words.begin(), words.end());
    reading_.diagnostics.error(span, sformat("unknown option {}", word))
        .did_you_mean(closest_match(word, candidates));
  }

  std::string_view read_quoted() {
    const Span opener = in_.here();
    ++in_.at;
    const std::string_view text = in_.take_while([](char c) { return c != '"' && c != '\n'; });
    if (!in_.accept("\"")) throw LexFault(opener, "this quote is never closed");
    return text;
  }

  LexReading& reading_;
  LexCursor& in_;
  LexFile& file_;
};

}  // namespace

bool read_lex_definitions(LexReading& reading) { return DefinitionsReader(reading).read(); }

}  // namespace anoa
