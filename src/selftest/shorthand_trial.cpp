#include "selftest/shorthand_trial.hpp"

#include <set>

#include "base/random.hpp"
#include "base/text.hpp"
#include "driver/compilation.hpp"
#include "front/token_words.hpp"
#include "run/forest.hpp"

namespace anoa {
namespace {

constexpr std::size_t kLongestWord = 5;
constexpr std::string_view kWordLetters = "ab";

/// The strings of a language, up to `kLongestWord`.
using Words = std::set<std::string>;

Words operator+(Words first, const Words& second) {
  first.insert(second.begin(), second.end());
  return first;
}

Words operator*(const Words& first, const Words& second) {
  Words joined;
  for (const std::string& left : first) {
    for (const std::string& right : second) {
      if (left.size() + right.size() <= kLongestWord) joined.insert(left + right);
    }
  }
  return joined;
}

Words optional(const Words& words) { return words + Words{""}; }

Words starred(const Words& words) {
  Words all{""};
  for (std::size_t round = 0; round < kLongestWord; ++round) all = optional(all * words);
  return all;
}

/// A way to write shorthand, with `X` and `Y` for its parts, and what it means.
struct Form {
  std::string_view text;
  Words (*meaning)(const Words& x, const Words& y);
};

constexpr std::string_view kOwnRules =
    "%rule twice(A): A A;\n"
    "%rule nest(A, B): %empty | A nest(A, B) B;\n"
    "%rule %inline either(A, B): A | B | twice(B)? A;\n";

Words nested(const Words& x, const Words& y) {
  Words all{""};
  for (std::size_t size = 0; std::exchange(size, all.size()) != all.size();)
    all = all + (x * all * y);
  return all;
}

// clang-format off
constexpr auto kForms = std::to_array<Form>({
    {"(X)?", [](const Words& x, const Words&) { return optional(x); }},
    {"(X)*", [](const Words& x, const Words&) { return starred(x); }},
    {"(X)+", [](const Words& x, const Words&) { return x * starred(x); }},
    {"(X Y)", [](const Words& x, const Words& y) { return x * y; }},
    {"(X? Y*)", [](const Words& x, const Words& y) { return optional(x) * starred(y); }},
    {"(X+ Y?)", [](const Words& x, const Words& y) { return x * starred(x) * optional(y); }},
    {"(X | Y)", [](const Words& x, const Words& y) { return x + y; }},
    {"(X {} Y | %empty)", [](const Words& x, const Words& y) { return optional(x * y); }},
    {"option(X)", [](const Words& x, const Words&) { return optional(x); }},
    {"ioption(X)", [](const Words& x, const Words&) { return optional(x); }},
    {"list(X)", [](const Words& x, const Words&) { return starred(x); }},
    {"nonempty_list(X)", [](const Words& x, const Words&) { return x * starred(x); }},
    {"separated_list(X, Y)", [](const Words& x, const Words& y) { return optional(y * starred(x * y)); }},
    {"separated_nonempty_list(X, Y)", [](const Words& x, const Words& y) { return y * starred(x * y); }},
    {"preceded(X, Y)", [](const Words& x, const Words& y) { return x * y; }},
    {"terminated(X, Y)", [](const Words& x, const Words& y) { return x * y; }},
    {"delimited(X, Y, X)", [](const Words& x, const Words& y) { return x * y * x; }},
    {"twice(X)", [](const Words& x, const Words&) { return x * x; }},
    {"nest(X, Y)", nested},
    {"either(X, Y)", [](const Words& x, const Words& y) { return x + y + (y * y * x); }},
});
// clang-format on

class ShorthandTrial {
 public:
  explicit ShorthandTrial(std::uint64_t seed) : random_(seed), bodies_(random_.between(1, 3)) {
    for (const char letter : kWordLetters)
      terms_.push_back({.text = sformat("'{}'", letter), .words = {std::string(1, letter)}});
    for (std::size_t number = 0; number < bodies_.size(); ++number)
      terms_.push_back({sformat("n{}", number)});
    for (std::size_t steps = random_.between(1, 6); steps > 0; --steps) add_term();
    text_ = sformat("%glr-parser\n%token 'a' 'b'\n{}%%\n", kOwnRules);
    for (std::size_t number = 0; number < bodies_.size(); ++number) {
      // The first alternative has no nonterminal, so every symbol has a sentence.
      bodies_[number] = {random_.below(kWordLetters.size()), late_term(), late_term()};
      const auto [plain, first, second] = bodies_[number];
      text_ += sformat("n{}: {} | {} {};\n", number, terms_[plain].text, terms_[first].text,
                       terms_[second].text);
    }
  }

  std::optional<std::string> run() {
    while (grow_meanings()) continue;
    Compilation compilation("trial.y", text_, {});
    if (!compilation.has_spec()) return "this grammar is refused:\n" + text_;
    TableMachine machine(compilation.table());
    const TokenWords tokens(compilation.spec());
    for (const std::string& word : starred({"a", "b"})) {
      Sentence input;
      for (const char letter : word) tokens.append({&letter, 1}, input);
      const bool is_accepted = static_cast<bool>(parse_forest(machine, input, {.parses = 0}).root);
      if (is_accepted != terms_[kWordLetters.size()].words.contains(word))
        return sformat("\"{}\" is wrongly {} by:\n{}", word, is_accepted ? "accepted" : "rejected",
                       text_);
    }
    return std::nullopt;
  }

 private:
  /// The letters come first, then the nonterminals, and then forms of earlier terms.
  struct Term {
    std::string text;
    const Form* form = nullptr;
    std::array<std::size_t, 2> parts = {};
    Words words = {};
  };

  std::size_t late_term() {
    return std::max(random_.below(terms_.size()), random_.below(terms_.size()));
  }

  void add_term() {
    Term term{.form = &kForms.at(random_.below(kForms.size())),
              .parts = {late_term(), random_.below(terms_.size())}};
    for (const char c : term.form->text)
      term.text += c == 'X'   ? terms_[term.parts[0]].text
                   : c == 'Y' ? terms_[term.parts[1]].text
                              : std::string(1, c);
    // A group is the one form that can take a further suffix.
    if (term.text.back() != ')') term.text = sformat("({})", term.text);
    terms_.push_back(std::move(term));
  }

  bool grow_meanings() {
    bool has_grown = false;
    const auto update = [&](Term& term, Words words) {
      has_grown = has_grown || words != term.words;
      term.words = std::move(words);
    };
    for (std::size_t number = 0; number < bodies_.size(); ++number) {
      const auto [plain, first, second] = bodies_[number];
      update(terms_[kWordLetters.size() + number],
             terms_[plain].words + (terms_[first].words * terms_[second].words));
    }
    for (Term& term : terms_) {
      if (term.form != nullptr)
        update(term, term.form->meaning(terms_[term.parts[0]].words, terms_[term.parts[1]].words));
    }
    return has_grown;
  }

  Random random_;
  std::vector<std::array<std::size_t, 3>> bodies_;
  std::vector<Term> terms_;
  std::string text_;
};

}  // namespace

std::optional<std::string> run_shorthand_trial(std::uint64_t seed) {
  return ShorthandTrial(seed).run();
}

}  // namespace anoa
