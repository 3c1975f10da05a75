// parsecheck audits the syntax errors of any parser. It needs C++17 and nothing else.
//
// A probe is a function from an input to `accepted()` or `failed_at(n)`. From that alone,
// parsecheck works out where an input really goes wrong and what could stand there, and holds the
// parser's message against that.
//
// Bytes come as a string. Tokens come as a vector of any type that has ==, with their alphabet as
// the last argument.
//
// SPDX-License-Identifier: MIT
#ifndef ANOA_PARSECHECK_HPP
#define ANOA_PARSECHECK_HPP

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace anoa::parsecheck {

struct Outcome {
  bool is_accepted;
  std::size_t offset;  // Of the failure, in symbols from 0.
};

constexpr Outcome accepted() { return {true, 0}; }
constexpr Outcome failed_at(std::size_t offset) { return {false, offset}; }

using Bytes = std::vector<unsigned char>;
using Labels = std::vector<std::string>;

template <class Input, class Symbol>
struct BasicReport {
  Input input;
  std::size_t reported_at = 0;
  /// The frontier. The three lists are judged there.
  std::size_t honest_at = 0;
  /// Symbols that could stand there and that no label covers. At the end of the input, only those
  /// that would complete it.
  std::vector<Symbol> missing;
  /// At the end of the input, the other such symbols. They are not held against the parser.
  std::vector<Symbol> viable_only;
  /// Labels that cover nothing that could stand there.
  Labels phantom;

  bool clean() const { return reported_at == honest_at && missing.empty() && phantom.empty(); }
};

using Report = BasicReport<std::string, unsigned char>;
template <class Token>
using TokenReport = BasicReport<std::vector<Token>, Token>;

/// The character if it is printable ASCII, and otherwise the like of 0x00.
inline std::string show_byte(unsigned char byte) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  if (byte >= ' ' && byte <= '~') return {static_cast<char>(byte)};
  return {'0', 'x', kDigits[byte / 16U], kDigits[byte % 16U]};
}

/// The 256 bytes in order.
inline Bytes alphabet() {
  Bytes bytes(256);
  for (std::size_t byte = 0; byte < bytes.size(); ++byte) {
    bytes[byte] = static_cast<unsigned char>(byte);
  }
  return bytes;
}

namespace detail {

enum class Wanted : unsigned char { viable, accepted };

template <class Probe, class Input>
bool is(Wanted wanted, Probe& probe, const Input& input) {
  const Outcome outcome = probe(input);
  return outcome.is_accepted || (wanted == Wanted::viable && outcome.offset >= input.size());
}

template <class Probe, class Input>
std::size_t frontier(Probe& probe, const Input& input) {
  Input prefix;
  for (const auto& symbol : input) {
    prefix.push_back(symbol);
    if (!is(Wanted::viable, probe, prefix)) return prefix.size() - 1;
  }
  return input.size();
}

template <class Probe, class Input, class Symbol>
std::vector<Symbol> followers(Wanted wanted, Probe& probe, const Input& input, std::size_t at,
                              const std::vector<Symbol>& candidates) {
  const auto length = static_cast<std::ptrdiff_t>(std::min(at, input.size()));
  Input longer(input.begin(), input.begin() + length);
  std::vector<Symbol> found;
  for (const Symbol& symbol : candidates) {
    longer.push_back(static_cast<typename Input::value_type>(symbol));
    if (is(wanted, probe, longer)) found.push_back(symbol);
    longer.pop_back();
  }
  return found;
}

template <class Symbol>
bool holds(const std::vector<Symbol>& symbols, const Symbol& symbol) {
  return std::find(symbols.begin(), symbols.end(), symbol) != symbols.end();
}

template <class Probe, class Input, class Covers, class Symbol>
BasicReport<Input, Symbol> check(Probe& probe, const Input& input, std::size_t reported_at,
                                 const Labels& expected, Covers& covers,
                                 const std::vector<Symbol>& ignore,
                                 const std::vector<Symbol>& symbols) {
  const std::size_t at = detail::frontier(probe, input);
  BasicReport<Input, Symbol> report{input, reported_at, at, {}, {}, {}};
  const std::vector<Symbol> possible = followers(Wanted::viable, probe, input, at, symbols);
  for (const std::string& label : expected) {
    const auto is_admitted = [&](const Symbol& symbol) { return covers(label, symbol); };
    if (std::none_of(possible.begin(), possible.end(), is_admitted)) {
      report.phantom.push_back(label);
    }
  }
  std::vector<Symbol> unnamed;
  for (const Symbol& symbol : possible) {
    const auto admits = [&](const std::string& label) { return covers(label, symbol); };
    if (!holds(ignore, symbol) && std::none_of(expected.begin(), expected.end(), admits)) {
      unnamed.push_back(symbol);
    }
  }
  report.missing =
      at < input.size() ? unnamed : followers(Wanted::accepted, probe, input, at, unnamed);
  for (const Symbol& symbol : unnamed) {
    if (!holds(report.missing, symbol)) report.viable_only.push_back(symbol);
  }
  return report;
}

template <class Item, class Show>
std::string list(const std::vector<Item>& items, Show show) {
  std::string text;
  for (const Item& item : items) text.append(text.empty() ? "" : ", ").append(show(item));
  return text;
}

/// In quotes, and on one line whatever it holds.
inline std::string quote(const std::string& label) {
  std::string text = "\"";
  for (const char c : label) {
    const auto byte = static_cast<unsigned char>(c);
    text += byte < ' ' ? show_byte(byte) : std::string(1, c);
  }
  return text + '"';
}

}  // namespace detail

/// Whether the input is accepted, or fails at or past its own end.
template <class Probe>
bool viable(Probe&& probe, std::string_view input) {
  return detail::is(detail::Wanted::viable, probe, std::string(input));
}
template <class Probe, class Token>
bool viable(Probe&& probe, const std::vector<Token>& input) {
  return detail::is(detail::Wanted::viable, probe, input);
}

/// The length of the longest viable prefix. Prefixes are tried from the shortest on, and the first
/// that is not viable ends the search.
template <class Probe>
std::size_t frontier(Probe&& probe, std::string_view input) {
  return detail::frontier(probe, std::string(input));
}
template <class Probe, class Token>
std::size_t frontier(Probe&& probe, const std::vector<Token>& input) {
  return detail::frontier(probe, input);
}

/// The symbols that leave the first `at` symbols viable when appended.
template <class Probe>
Bytes continuations(Probe&& probe, std::string_view input, std::size_t at) {
  return detail::followers(detail::Wanted::viable, probe, std::string(input), at, alphabet());
}
template <class Probe, class Token>
std::vector<Token> continuations(Probe&& probe, const std::vector<Token>& input, std::size_t at,
                                 const std::vector<Token>& tokens) {
  return detail::followers(detail::Wanted::viable, probe, input, at, tokens);
}

/// Those of the continuations that make it accepted.
template <class Probe>
Bytes completions(Probe&& probe, std::string_view input, std::size_t at) {
  return detail::followers(detail::Wanted::accepted, probe, std::string(input), at, alphabet());
}
template <class Probe, class Token>
std::vector<Token> completions(Probe&& probe, const std::vector<Token>& input, std::size_t at,
                               const std::vector<Token>& tokens) {
  return detail::followers(detail::Wanted::accepted, probe, input, at, tokens);
}

/// Audits the message "at `reported_at`, `expected`". `covers(label, symbol)` says what each label
/// admits, and `ignore` holds the symbols that need no name.
template <class Probe, class Covers>
Report check(Probe&& probe, std::string_view input, std::size_t reported_at, const Labels& expected,
             Covers&& covers, const std::string& ignore = {}) {
  return detail::check(probe, std::string(input), reported_at, expected, covers,
                       Bytes(ignore.begin(), ignore.end()), alphabet());
}
template <class Probe, class Token, class Covers>
TokenReport<Token> check(Probe&& probe, const std::vector<Token>& input, std::size_t reported_at,
                         const Labels& expected, Covers&& covers, const std::vector<Token>& ignore,
                         const std::vector<Token>& tokens) {
  return detail::check(probe, input, reported_at, expected, covers, ignore, tokens);
}

/// One line that names all that is wrong, with `show(symbol)` for each symbol. Empty when clean.
template <class Input, class Symbol, class Show>
std::string explain(const BasicReport<Input, Symbol>& report, Show show) {
  std::string line;
  const auto add = [&](const std::string& fault) { line += (line.empty() ? "" : "; ") + fault; };
  if (report.reported_at != report.honest_at) {
    add(std::string(report.reported_at < report.honest_at ? "early" : "late") +
        " position: reported at " + std::to_string(report.reported_at) +
        ", but the input goes wrong at " + std::to_string(report.honest_at));
  }
  if (!report.missing.empty()) add("missing: " + detail::list(report.missing, show));
  if (!report.phantom.empty()) add("phantom: " + detail::list(report.phantom, detail::quote));
  return line;
}
inline std::string explain(const Report& report) {
  return explain(report, [](unsigned char byte) {
    const std::string shown = show_byte(byte);
    return shown.size() == 1 ? '\'' + shown + '\'' : shown;
  });
}

}  // namespace anoa::parsecheck

#endif
