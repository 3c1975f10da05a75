#include "selftest/token_trial.hpp"

#include "base/random.hpp"
#include "base/text.hpp"
#include "driver/compilation.hpp"
#include "front/token_words.hpp"
#include "pattern/naive.hpp"
#include "scan/text_scanner.hpp"

namespace anoa {
namespace {

/// The characters of the texts, of each length in UTF-8. Texts also have a byte that is none.
constexpr auto kAlphabet = std::to_array<std::string_view>({"a", "b", "7", "\n", "é", "€", "𝄞"});

/// A class, and a bit for each character of the alphabet that it holds, the first lowest.
constexpr auto kClasses = std::to_array<std::pair<std::string_view, unsigned>>({{"a", 0x01},
                                                                                {"b", 0x02},
                                                                                {"[ab]", 0x03},
                                                                                {"\\d", 0x04},
                                                                                {"\\s", 0x08},
                                                                                {"\\w", 0x07},
                                                                                {"é", 0x10},
                                                                                {"\\u{20AC}", 0x20},
                                                                                {".", 0x77},
                                                                                {"[^a€]", 0x5E},
                                                                                {"[b-€]", 0x32},
                                                                                {"\\p{L}", 0x13},
                                                                                {"\\p{S}", 0x60}});

class TokenTrial {
 public:
  explicit TokenTrial(std::uint64_t seed) : random_(seed), tokens_(random_.between(2, 5)) {
    std::vector<std::string> names;
    std::vector<std::string> ranked;
    for (Wanted& token : tokens_) {
      token.name = sformat("T{}", names.size());
      // One token in each mode is a literal, and no two literals are the same.
      token.is_literal = names.size() < 2 && random_.percent(50);
      token.mode = names.size() < 2 ? names.size() : random_.below(2);
      token.pops = random_.percent(20);
      token.pushes = random_.percent(20);
      const Written written = token.is_literal ? random_literal(token.mode) : random_pattern();
      token.pattern = written.pattern;
      text_ += sformat("%mode {}\n", token.mode == 0 ? "INITIAL" : "OTHER");
      text_ += token.is_literal ? sformat("%token {} \"{}\"", token.name, written.text)
                                : sformat("%token {} /{}/", token.name, written.text);
      token.pops = token.pops && !token.is_literal;
      token.pushes = token.pushes && !token.is_literal;
      text_ += sformat("{}{}\n", token.pops ? " %pop" : "", token.pushes ? " %push OTHER" : "");
      names.push_back(token.name);
      if (!token.is_literal) ranked.push_back(token.name);
    }
    if (ranked.size() > 1) text_ += sformat("%prefer {}\n", join(ranked, " "));
    text_ += sformat("%token UNSEEN /\\x01/\n%prefer {0} UNSEEN\n%%\nany: {1};\n",
                     ranked.empty() ? "T0" : ranked.back(), join(names, " | "));
    std::ranges::stable_partition(tokens_, &Wanted::is_literal);
  }

  std::optional<std::string> run() {
    constexpr std::size_t kTexts = 8;
    Compilation compilation("trial.y", text_, {});
    const bool matches_nothing = std::ranges::any_of(tokens_, [&](const Wanted& token) {
      return NaiveMatcher(patterns_, "").matches(token.pattern, 0, 0);
    });
    if (compilation.has_spec() == matches_nothing)
      return sformat("this grammar is wrongly {}:\n{}", matches_nothing ? "taken" : "refused",
                     text_);
    for (std::size_t round = 0; round < kTexts && !matches_nothing; ++round) {
      std::string text;
      for (std::size_t length = random_.below(14); length > 0; --length)
        text += random_.percent(5)
                    ? "\xFF"
                    : kAlphabet.at(random_.below(random_.between(2, kAlphabet.size())));
      if (!agrees_on(compilation.spec(), text))
        return sformat("the scanner and the naive matcher differ on {} with:\n{}",
                       c_string_literal(text), text_);
    }
    return std::nullopt;
  }

 private:
  struct Written {
    std::string text;
    Pattern pattern;
  };
  struct Wanted {
    std::string name;
    Pattern pattern;
    std::size_t mode = 0;
    bool is_literal = false;
    bool pops = false;
    bool pushes = false;
  };

  Pattern bytes_of(std::string_view text) {
    std::vector<Pattern> bytes;
    for (const Byte byte : text) bytes.push_back(patterns_.bytes(ByteSet::single(byte)));
    return patterns_.sequence(bytes);
  }

  Written random_literal(std::size_t mode) {
    const std::string text =
        sformat("{}{}", kAlphabet.at(mode), random_.pick(std::array{"", "b", "é", "b7"}));
    return {text, bytes_of(text)};
  }

  Written random_class() {
    const auto [text, members] = random_.pick(kClasses);
    std::vector<Pattern> characters;
    for (std::size_t at = 0; at < kAlphabet.size(); ++at) {
      if (((members >> at) & 1) != 0) characters.push_back(bytes_of(kAlphabet.at(at)));
    }
    return {std::string(text), patterns_.choice(characters)};
  }

  Written random_pattern() {
    static constexpr auto kSuffixes =
        std::to_array<std::pair<std::string_view, Bounds>>({{"?", {0, 1}},
                                                            {"*", {0, Bounds::kUnbounded}},
                                                            {"+", {1, Bounds::kUnbounded}},
                                                            {"{1,2}", {1, 2}}});
    Written made = random_class();
    for (std::size_t steps = random_.below(5); steps > 0; --steps) {
      const Written other = random_class();
      const std::size_t kind = random_.below(4);
      if (kind == 0) {
        const auto [suffix, rounds] = random_.pick(kSuffixes);
        made = {sformat("({}){}", made.text, suffix), patterns_.repetition(made.pattern, rounds)};
      } else if (kind == 1) {
        made = {sformat("({}|{})", made.text, other.text),
                patterns_.choice(std::array{made.pattern, other.pattern})};
      } else {
        const auto& [first, second] = kind == 2 ? std::pair(made, other) : std::pair(other, made);
        made = {first.text + second.text,
                patterns_.sequence(std::array{first.pattern, second.pattern})};
      }
    }
    return made;
  }

  bool agrees_on(const Spec& spec, const std::string& text) const {
    const NaiveMatcher naive(patterns_, text);
    const TokenWords words(spec);
    TextScanner scanner(*spec.lexicon, text);
    std::size_t depth = 0;  // Every mode that is pushed is OTHER.
    for (std::size_t at = 0; at < text.size();) {
      const Wanted* best = nullptr;
      std::size_t end = text.size();
      for (; best == nullptr && end > at; --end) {
        const auto found = std::ranges::find_if(tokens_, [&](const Wanted& token) {
          return token.mode == std::min<std::size_t>(depth, 1) &&
                 naive.matches(token.pattern, at, end);
        });
        if (found != tokens_.end()) best = &*found;
      }
      ++end;
      while (best == nullptr && end < text.size() && (text[end] & 0xC0) == 0x80) ++end;
      const ScannedToken token = scanner.next({});
      if (token.end != end ||
          token.terminal != (best == nullptr ? kUndefinedToken : words.find(best->name)))
        return false;
      if (best != nullptr && best->pops && depth > 0) --depth;
      if (best != nullptr && best->pushes) ++depth;
      at = end;
    }
    return scanner.next({}).terminal == kEndOfInput;
  }

  Random random_;
  Patterns patterns_;
  std::vector<Wanted> tokens_;  // Of two that match the same text, the first wins.
  std::string text_;
};

}  // namespace

std::optional<std::string> run_token_trial(std::uint64_t seed) { return TokenTrial(seed).run(); }

}  // namespace anoa
