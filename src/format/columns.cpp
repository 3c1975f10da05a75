#include "format/columns.hpp"

#include <map>

namespace anoa {
namespace {

bool has_columns(std::span<const Piece> paragraph) {
  std::map<std::size_t, bool> above;  // For each column where a piece starts: whether it is padded.
  std::map<std::size_t, bool> here;
  for (const Piece& piece : paragraph) {
    if (piece.starts_line()) above = std::exchange(here, {});
    if (piece.role == Piece::Role::statement) continue;
    if (!piece.starts_line() && piece.gap.find('\t') != std::string_view::npos) return true;
    const auto match = above.find(piece.column);
    if (match != above.end() && (match->second || piece.is_padded())) return true;
    here[piece.column] = piece.is_padded();
  }
  return false;
}

}  // namespace

std::vector<bool> find_tables(std::span<const Piece> pieces) {
  std::vector<bool> is_in_table;
  while (!pieces.empty()) {
    const auto is_next = [&](const Piece& piece) {
      return piece.frame != pieces[0].frame || piece.frame == Piece::Frame::tall_rule ||
             piece.line_breaks() > 1;
    };
    const std::span paragraph(pieces.begin(), std::ranges::find_if(pieces.subspan(1), is_next));
    is_in_table.resize(is_in_table.size() + paragraph.size(), has_columns(paragraph));
    pieces = pieces.subspan(paragraph.size());
  }
  return is_in_table;
}

}  // namespace anoa
