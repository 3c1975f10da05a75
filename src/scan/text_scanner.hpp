// Cuts a text into tokens, as the scanners of generated parsers do. It is their oracle.
#pragma once

#include <functional>

#include "scan/lexicon.hpp"

namespace anoa {

struct ScannedToken {
  Terminal terminal;  // None for skipped text, and `kUndefinedToken` for bytes that match nothing.
  std::size_t begin = 0;
  std::size_t end = 0;
  Mode mode = kInitialMode;  // In which it was matched.
};

class TextScanner {
 public:
  using CanTake = std::function<bool(Terminal)>;

  /// A byte order mark is skipped, if the lexicon is one of UTF-8.
  TextScanner(const Lexicon& lexicon, std::string_view text);

  /// The next token, or the next piece of skipped text. `can_take` is asked of soft keywords.
  ScannedToken step(const CanTake& can_take);
  /// The next token. At the end, that is `kEndOfInput` each time.
  ScannedToken next(const CanTake& can_take);
  Mode mode() const { return frames_.empty() ? kInitialMode : frames_.back().mode; }
  /// Goes on in a text that starts as the last one did, up to where the scanner is.
  void continue_in(std::string_view text) { text_ = text; }

 private:
  struct Frame {
    Mode mode;
    /// Where the skipped text starts that pushed it. The input must not end in such a mode.
    std::optional<std::size_t> opening;
  };

  ScannedToken at_end();
  std::size_t length_of_unmatched() const;

  const Lexicon* lexicon_;
  std::string_view text_;
  std::size_t first_;
  std::size_t at_;
  std::vector<Frame> frames_;
};

}  // namespace anoa
