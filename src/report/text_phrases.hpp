// How the tools show the text of a grammar that has patterns.
#pragma once

#include "front/spec.hpp"
#include "scan/speller.hpp"

namespace anoa {

/// In double quotes, with escapes for control characters and for bytes that are no UTF-8.
std::string quoted_text(std::string_view text);

/// For one line of a report: the text itself if it is plain, and otherwise in quotes.
std::string shown_text(std::string_view text);

/// The tokens as a text, without those that a user does not type: the end of input, and the token
/// that selects a start symbol. There is a start for each token that is given, and one for the end.
std::optional<TokenSpeller::Spelling> spelled(const Spec& spec, const TokenSpeller& speller,
                                              std::span<const Terminal> tokens);

/// The same for one sentence. Nothing if the grammar has no patterns.
inline std::optional<TokenSpeller::Spelling> spelled(const Spec& spec,
                                                     std::span<const Terminal> tokens) {
  return spec.lexicon ? spelled(spec, TokenSpeller(*spec.lexicon), tokens) : std::nullopt;
}

/// An input on one line: as text where that can be, and otherwise as the names of its tokens.
std::string input_line(const Spec& spec, std::span<const Terminal> tokens);

/// A text that is being parsed, with positions as generated parsers give them.
class InputText {
 public:
  InputText(std::string name, std::string bytes, bool is_utf8, std::size_t first_line = 1);

  std::string_view bytes() const { return bytes_; }
  std::string_view bytes(const ScannedToken& token) const {
    return bytes().substr(token.begin, token.end - token.begin);
  }
  /// "3:14". It counts on from the offset that was asked for last.
  std::string position(std::size_t offset);
  /// "in.txt:3:14: message", and then the line with a caret under the token.
  std::string message_at(const ScannedToken& token, std::string_view message);

 private:
  struct Place {
    std::size_t offset;
    std::size_t line = 1;
    std::size_t column = 1;
    std::size_t line_start = offset;
  };

  std::string name_;
  std::string bytes_;
  bool is_utf8_;
  Place first_;
  Place last_;
};

}  // namespace anoa
