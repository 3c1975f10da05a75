// From tokens to a text that the scanner cuts into the same tokens.
#pragma once

#include <map>

#include "scan/text_scanner.hpp"

namespace anoa {

class TokenSpeller {
 public:
  struct Spelling {
    std::string text;
    std::vector<std::size_t> starts;  // Where each token is.
  };

  explicit TokenSpeller(const Lexicon& lexicon);

  /// None if no such text is found, as for an external token. Soft keywords count as keywords.
  std::optional<Spelling> spell(std::span<const Terminal> tokens) const;

 private:
  /// Some short texts that each are one such token in that mode. No terminal stands for skipped
  /// text.
  std::span<const std::string> samples(Mode mode, Terminal terminal) const;
  bool extend(Spelling& spelling, TextScanner& before_last, Terminal last, Terminal token) const;

  const Lexicon& lexicon_;
  std::map<std::pair<Mode, Terminal>, std::vector<std::string>> samples_;
};

}  // namespace anoa
