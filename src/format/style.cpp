#include "format/style.hpp"

#include <map>

namespace anoa {
namespace {

template <class Choice>
class Votes {
 public:
  void add(Choice choice) { ++counts_[choice]; }
  std::size_t highest() const { return counts_.empty() ? 0 : best().second; }
  std::optional<Choice> winner() const {
    return counts_.empty() ? std::nullopt : std::optional(best().first);
  }

 private:
  using Counts = std::map<Choice, std::size_t>;
  const typename Counts::value_type& best() const {
    return *std::ranges::max_element(counts_, {}, &Counts::value_type::second);
  }

  Counts counts_;
};

class StylePoll {
  using Role = Piece::Role;

 public:
  explicit StylePoll(std::span<const Piece> pieces) {
    for (std::size_t at = 1; at < pieces.size(); ++at) {
      const Piece& piece = pieces[at];
      if (piece.role == Role::colon) blank_before_colon(piece);
      if (piece.frame == Piece::Frame::tall_rule) count(pieces[at - 1], piece);
      if (piece.role == Role::operand && piece.starts_line() && !piece.is_code() &&
          !piece.blanks().empty())
        declaration_indent_.add(piece.blanks());
    }
  }

  Style result(const StyleChoices& choices) const {
    const auto own = [](const Votes<std::string_view>& votes) {
      return std::optional<std::string>(votes.winner());
    };
    const Style::Colon usual = colon_.winner().value_or(Style::Colon::joined);
    Style style{choices.colon.value_or(usual),
                choices.actions.value_or(actions_.winner().value_or(Style::Actions::kept)),
                choices.is_semicolon_alone.value_or(semicolon_alone_.winner().value_or(true)),
                spaced_colon_.winner().value_or(false),
                choices.indent.value_or(own(bar_indent_).value_or("  ")),
                own(after_bar_).value_or(" ")};
    style.declaration_indent = choices.indent.value_or(own(declaration_indent_).value_or("  "));
    if (choices.indent || style.colon != usual) return style;
    if (usual == Style::Colon::joined && bars_under_colon_ > bar_indent_.highest()) {
      style.bar_indent.reset();
      return style;
    }
    style.first_indent = own(first_indent_);
    style.action_indent = own(action_indent_);
    style.semicolon_indent = own(semicolon_indent_);
    return style;
  }

 private:
  void blank_before_colon(const Piece& colon) {
    if (!colon.starts_line()) spaced_colon_.add(!colon.gap.empty());
  }

  void count(const Piece& before, const Piece& piece) {
    switch (piece.role) {
      case Role::colon:
        colon_piece_ = &piece;
        last_action_ = nullptr;
        if (!piece.starts_line()) return;
        colon_.add(Style::Colon::leading);
        return bar_indent_.add(piece.blanks());
      case Role::bar:
        if (!piece.starts_line()) return;
        bars_under_colon_ += piece.column == colon_piece_->column ? 1 : 0;
        return bar_indent_.add(piece.blanks());
      case Role::first: return count_first(before, piece);
      case Role::action: return count_action(piece);
      case Role::semicolon:
        semicolon_alone_.add(piece.starts_line());
        if (piece.starts_line()) semicolon_indent_.add(piece.blanks());
        return;
      default: return;
    }
  }

  void count_first(const Piece& opener, const Piece& first) {
    if (first.is_code()) return;
    if (opener.role == Role::bar && opener.starts_line() && !first.starts_line() &&
        !first.gap.empty())
      after_bar_.add(first.gap);
    if (opener.role != Role::colon || opener.starts_line()) return;
    colon_.add(first.starts_line() ? Style::Colon::trailing : Style::Colon::joined);
    if (first.starts_line()) first_indent_.add(first.blanks());
  }

  void count_action(const Piece& action) {
    if (action.starts_line()) return action_indent_.add(action.blanks());
    if (action.spans_lines()) return;
    const Piece* last = std::exchange(last_action_, &action);
    if (action.gap.find('\t') != std::string_view::npos) return actions_.add(Style::Actions::kept);
    if (last == nullptr) return;
    if (last->column == action.column) {
      if (last->gap != action.gap) actions_.add(Style::Actions::aligned);
    } else if (!last->is_padded() && !action.is_padded()) {
      actions_.add(Style::Actions::close);
    }
  }

  Votes<Style::Colon> colon_;
  Votes<Style::Actions> actions_;
  Votes<bool> semicolon_alone_;
  Votes<bool> spaced_colon_;
  Votes<std::string_view> bar_indent_;
  Votes<std::string_view> after_bar_;
  Votes<std::string_view> first_indent_;
  Votes<std::string_view> action_indent_;
  Votes<std::string_view> semicolon_indent_;
  Votes<std::string_view> declaration_indent_;
  std::size_t bars_under_colon_ = 0;
  const Piece* colon_piece_ = nullptr;  // These two are of the rule at hand.
  const Piece* last_action_ = nullptr;
};

}  // namespace

Style style_of(std::span<const Piece> pieces, const StyleChoices& choices) {
  return StylePoll(pieces).result(choices);
}

}  // namespace anoa
