#include "format/format.hpp"

#include <stdexcept>

#include "base/text.hpp"
#include "format/layout.hpp"
#include "syntax/parser.hpp"

namespace anoa {
namespace {

/// White space means something only in `name(`, which is a call, where `name (` starts a group.
bool mean_the_same(std::span<const Piece> before, std::span<const Piece> after) {
  const auto is_same = [](const Piece& one, const Piece& other) {
    return one.text == other.text && one.kind == other.kind && one.role == other.role &&
           (one.kind != Token::Kind::open || !one.may_touch ||
            one.gap.empty() == other.gap.empty());
  };
  return std::ranges::equal(before, after, is_same);
}

std::string bytes_with_gaps(const SourceFile& source, std::span<const Piece> pieces,
                            std::span<const std::string> gaps) {
  const std::size_t first_end = source.text().find('\n');
  const std::string line_end =
      first_end == std::string_view::npos
          ? "\n"
          : source.original_text(source.span_of(source.text().substr(first_end, 1)));
  std::string bytes(source.has_byte_order_mark() ? kByteOrderMark : "");
  for (std::size_t at = 0; at < pieces.size(); ++at)
    bytes.append(line_end == "\n" ? gaps[at] : replace_all(gaps[at], "\n", line_end))
        .append(source.original_text(pieces[at].span));
  return bytes;
}

}  // namespace

std::optional<std::string> format_grammar(SourceFile& source, const Notation& notation,
                                          const StyleChoices& choices, Diagnostics& diagnostics) {
  const SyntaxTree tree = parse_grammar(source, notation, diagnostics);
  if (diagnostics.has_errors()) return std::nullopt;
  const std::vector<Piece> original = pieces_of(tree, source);
  // A round can tip the vote on a style, or break up what looked like a table.
  constexpr int kMostRounds = 8;
  std::optional<SourceFile> result;
  std::vector<Piece> pieces = original;
  std::string bytes;
  for (int round = 1;; ++round) {
    const std::vector<std::string> gaps = lay_out(pieces, style_of(pieces, choices));
    const bool is_settled = std::ranges::equal(pieces, gaps, {}, &Piece::gap);
    if (round == 1 || !is_settled) bytes = bytes_with_gaps(source, original, gaps);
    if (is_settled) return bytes;
    Diagnostics unheard;
    SourceFile& formatted = result.emplace(source.name(), bytes);
    const SyntaxTree again = parse_grammar(formatted, notation, unheard);
    if (!unheard.has_errors()) pieces = pieces_of(again, formatted);
    if (unheard.has_errors() || !mean_the_same(original, pieces))
      throw std::logic_error(sformat("formatting would change the grammar in {}", source.name()));
    if (round == kMostRounds)
      throw std::logic_error(sformat("the layout of {} does not settle", source.name()));
  }
}

}  // namespace anoa
