#include "format/layout.hpp"

#include <map>

#include "base/text.hpp"
#include "format/columns.hpp"

namespace anoa {
namespace {

constexpr std::size_t kMostBreaksBetweenStatements = 3;
constexpr std::size_t kMostBreaksWithin = 2;
/// An action after longer symbols does not push the others along.
constexpr std::size_t kLastAlignedColumn = 48;

/// White space that is as wide as `text`. It has tabs as far as that does.
std::string as_blanks(std::string_view text) {
  constexpr std::size_t kTabWidth = 8;
  const std::size_t tabbed = text.rfind('\t') + 1;
  return std::string(display_width(expand_tabs(text.substr(0, tabbed))) / kTabWidth, '\t') +
         std::string(display_width(text.substr(tabbed)), ' ');
}

/// Whether its first line has text, with which its later lines are probably lined up.
bool hangs(const Piece& piece) {
  const std::string_view first_line = piece.text.substr(0, piece.text.find('\n'));
  return piece.spans_lines() && piece.role != Piece::Role::statement &&
         first_line.find_first_not_of("%?{/* \t") != std::string_view::npos;
}

class GapChooser {
  using Role = Piece::Role;

 public:
  GapChooser(std::span<const Piece> pieces, const Style& style)
      : pieces_(pieces), style_(style), is_in_table_(find_tables(pieces)) {}

  std::vector<std::string> choose() && {
    place_all();
    if (style_.actions == Style::Actions::aligned) {
      is_aligning_ = true;
      place_all();
    }
    indent_comments();
    return std::move(gaps_);
  }

 private:
  /// The actions of one rule that are lined up.
  struct Column {
    std::size_t needed = 0;
    std::optional<std::size_t> written;  // The author's, if it is one for all.
  };

  void place_all() {
    gaps_.clear();
    gaps_.reserve(pieces_.size());
    line_.clear();
    for (at_ = 0; at_ < pieces_.size(); ++at_) {
      const Piece& piece = pieces_[at_];
      std::string gap = at_ == 0 ? "" : gap_before(piece);
      if (at_ == 0 && piece.role == Role::comment) gap = piece.blanks();
      extend_line(gap);
      if (piece.role == Role::colon)
        bar_indent_ = style_.bar_indent ? *style_.bar_indent : as_blanks(line_);
      if (piece.role == Role::colon && style_.colon == Style::Colon::trailing &&
          style_.first_indent)
        body_indent_ = *style_.first_indent;
      else if (piece.role == Role::colon || piece.role == Role::bar)
        body_indent_ = bar_indent_ + ' ' + style_.after_bar;
      extend_line(piece.text);
      gaps_.push_back(std::move(gap));
    }
  }

  /// Only the start of a line matters, so a very long one costs no more.
  void extend_line(std::string_view text) {
    constexpr std::size_t kLongestLine = 1000;
    const std::size_t newline = text.rfind('\n');
    if (newline != std::string_view::npos) line_.clear();
    if (line_.size() < kLongestLine) line_ += text.substr(newline + 1, kLongestLine);
  }

  std::size_t width_with(std::string_view gap) const {
    const std::size_t newline = gap.rfind('\n');
    return display_width(expand_tabs(newline == std::string_view::npos ? line_ + std::string(gap)
                                                                       : gap.substr(newline + 1)));
  }

  static std::string on_new_line(const Piece& piece, std::string_view indent) {
    const bool is_outer = piece.role == Role::statement || piece.role == Role::comment;
    return std::string(
               std::clamp<std::size_t>(piece.line_breaks(), 1,
                                       is_outer ? kMostBreaksBetweenStatements : kMostBreaksWithin),
               '\n')
        .append(indent);
  }

  static std::string as_written(const Piece& piece) {
    return piece.starts_line() ? on_new_line(piece, piece.blanks()) : std::string(piece.gap);
  }

  static std::string on_same_line(const Piece& piece) {
    return piece.may_touch && piece.gap.empty() ? "" : " ";
  }

  std::string gap_before(const Piece& piece) {
    if (piece.gap.find('\f') != std::string_view::npos)
      return std::string(piece.gap);  // A page break.
    if (piece.role == Role::end) return pieces_[at_ - 1].kind == Token::Kind::epilogue ? "" : "\n";
    if (piece.role == Role::statement || piece.role == Role::line_directive)
      return on_new_line(piece, "");
    // The later lines of code or of a comment cannot move, so its first should not.
    if (piece.spans_lines() && piece.starts_line()) return as_written(piece);
    std::string gap = by_role(piece);
    const Piece& before = pieces_[at_ - 1];
    if (before.kind == Token::Kind::none && piece.starts_line() && !gap.starts_with('\n')) {
      const bool must_break = !before.text.starts_with("/*") || before.role == Role::comment;
      if (must_break)
        gap = on_new_line(piece, piece.role == Role::first ? body_indent_ : piece.blanks());
    }
    return hangs(piece) ? keeping_column(piece, gap) : gap;
  }

  std::string keeping_column(const Piece& piece, const std::string& gap) const {
    if (width_with(piece.gap) == piece.column) return std::string(piece.gap);
    const std::size_t width = width_with("");
    return gap.starts_with('\n') || width >= piece.column ? '\n' + std::string(piece.column, ' ')
                                                          : std::string(piece.column - width, ' ');
  }

  std::string by_role(const Piece& piece) {
    if (piece.role == Role::comment) return as_written(piece);
    if (piece.frame == Piece::Frame::one_line_rule) return within_one_line(piece);
    switch (piece.role) {
      case Role::colon:
        return style_.colon == Style::Colon::leading ? '\n' + style_.bar_indent.value_or("")
                                                     : before_colon(piece);
      case Role::bar:
        return piece.packs && !piece.starts_line() ? " " : on_new_line(piece, bar_indent_);
      case Role::first: return before_first(piece);
      case Role::action: return before_action(piece);
      case Role::semicolon:
        if (style_.is_semicolon_alone) return '\n' + style_.semicolon_indent.value_or(bar_indent_);
        return piece.gap == " " || pieces_[at_ - 1].role == Role::bar ? " " : "";
      case Role::element:
        if (!piece.starts_line()) return on_same_line(piece);
        return on_new_line(piece, piece.is_code()
                                      ? style_.action_indent.value_or(body_indent_ + "  ")
                                      : body_indent_);
      default:
        if (is_in_table_[at_] || (piece.is_code() && piece.starts_line())) return as_written(piece);
        return piece.starts_line() ? on_new_line(piece, style_.declaration_indent)
                                   : on_same_line(piece);
    }
  }

  std::string within_one_line(const Piece& piece) const {
    if (is_in_table_[at_]) return as_written(piece);
    return piece.role == Role::colon ? before_colon(piece) : on_same_line(piece);
  }

  std::string before_colon(const Piece& colon) const {
    if (!style_.has_blank_before_colon) return "";
    return colon.starts_line() || colon.gap.empty() ? " " : as_written(colon);
  }

  std::string before_first(const Piece& first) const {
    const Piece& opener = pieces_[at_ - 1];
    if (first.is_code() && first.starts_line())
      return on_new_line(first, style_.action_indent.value_or(body_indent_ + "  "));
    if (first.is_code() && first.is_padded() && style_.actions != Style::Actions::close)
      return as_written(first);
    if (opener.role == Role::colon && style_.colon == Style::Colon::trailing &&
        !first.spans_lines())
      return '\n' + style_.first_indent.value_or(body_indent_);
    if (opener.role == Role::colon && style_.colon == Style::Colon::joined && style_.bar_indent)
      return !first.starts_line() &&
                     (first.gap.ends_with('\t') ||
                      (first.is_padded() && first.column == width_with('\n' + body_indent_)))
                 ? as_written(first)
                 : " ";
    const bool is_packed = opener.role == Role::bar && !gaps_.back().starts_with('\n');
    return is_packed || opener.kind == Token::Kind::none ? " " : style_.after_bar;
  }

  std::string before_action(const Piece& action) {
    if (action.starts_line())
      return on_new_line(action, style_.action_indent.value_or(body_indent_ + "  "));
    if (style_.actions == Style::Actions::kept && !action.gap.empty()) return as_written(action);
    if (style_.actions != Style::Actions::aligned || action.spans_lines()) return " ";
    const std::size_t width = width_with("");
    Column& column = columns_.try_emplace(action.statement, Column{0, action.column}).first->second;
    if (!is_aligning_ && (width < kLastAlignedColumn || action.is_padded())) {
      if (width < kLastAlignedColumn) column.needed = std::max(column.needed, width + 1);
      if (column.written != action.column) column.written.reset();
    }
    std::string gap(std::max({column.needed, column.written.value_or(0), width + 1}) - width, ' ');
    return gap;
  }

  /// A comment that was indented like the line after it moves with that.
  void indent_comments() {
    for (std::size_t at = pieces_.size() - 1; at-- > 1;) {
      const Piece& comment = pieces_[at];
      const Piece& next = pieces_[at + 1];
      const std::string_view gap = gaps_[at + 1];
      if (comment.role == Role::comment && !comment.spans_lines() && comment.starts_line() &&
          next.starts_line() && comment.blanks() == next.blanks() && gap.starts_with('\n') &&
          comment.gap.find('\f') == std::string_view::npos)
        gaps_[at] = on_new_line(comment, gap.substr(gap.rfind('\n') + 1));
    }
  }

  std::span<const Piece> pieces_;
  const Style& style_;
  std::vector<bool> is_in_table_;
  std::map<std::uint32_t, Column> columns_;  // By statement. The first pass finds them.
  bool is_aligning_ = false;
  std::vector<std::string> gaps_;
  std::size_t at_ = 0;
  std::string line_;  // The output's last.
  std::string bar_indent_;
  std::string body_indent_;
};

}  // namespace

std::vector<std::string> lay_out(std::span<const Piece> pieces, const Style& style) {
  return GapChooser(pieces, style).choose();
}

}  // namespace anoa
