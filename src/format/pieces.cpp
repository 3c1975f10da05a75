#include "format/pieces.hpp"

namespace anoa {
namespace {

class PieceCutter {
  using Kind = Token::Kind;
  using Role = Piece::Role;

 public:
  PieceCutter(const SyntaxTree& tree, const SourceFile& source)
      : tree_(tree),
        source_(source),
        done_(source.whole().begin),
        roles_(tree.tokens.size(), Role::operand),
        packs_(tree.tokens.size()) {}

  std::vector<Piece> cut() && {
    pieces_.reserve(tree_.tokens.size());
    auto trivia = tree_.trivia.begin();
    for (const Statement& statement : tree_.statements) {
      assign_roles(statement);
      for (std::uint32_t at = statement.tokens.begin; at < statement.tokens.end; ++at) {
        for (; trivia != tree_.trivia.end() && trivia->span.begin < tree_.tokens[at].span.begin;
             ++trivia)
          add_trivia(*trivia, at);
        Piece& piece = add(roles_[at], tree_.tokens[at].kind, tree_.tokens[at].span);
        piece.may_touch = at > 0 && may_touch(tree_.tokens[at - 1].kind, piece.kind);
        piece.packs = packs_[at];
      }
      ++statement_;
    }
    return std::move(pieces_);
  }

 private:
  static bool may_touch(Kind before, Kind kind) {
    if (before == Kind::open || before == Kind::equals ||
        (before == Kind::tag && kind == Kind::code))
      return true;
    if (kind == Kind::tag || kind == Kind::open)
      return before == Kind::identifier || before == Kind::close || before == Kind::suffix;
    return kind == Kind::name || kind == Kind::suffix || kind == Kind::close ||
           kind == Kind::comma || kind == Kind::equals || kind == Kind::colon ||
           kind == Kind::semicolon;
  }

  void assign_roles(const Statement& statement) {
    const std::span<const Token> tokens = tree_.tokens_in(statement.tokens);
    if (tokens[0].kind != Kind::semicolon)
      roles_[statement.tokens.begin] = tokens[0].kind == Kind::end ? Role::end : Role::statement;
    const auto* definition = std::get_if<RuleDefinition>(&statement.content);
    const RuleGroup* group =
        definition != nullptr ? &definition->group : std::get_if<RuleGroup>(&statement.content);
    frame_ = Piece::Frame::declaration;
    if (group == nullptr) return;
    const bool is_tall = source_.text(tokens[0].span.through(tokens.back().span)).find('\n') !=
                         std::string_view::npos;
    frame_ = is_tall ? Piece::Frame::tall_rule : Piece::Frame::one_line_rule;
    bool follows_bare = false;
    for (const Alternative& alternative : group->alternatives) {
      const bool is_bare =
          std::ranges::count(tree_.tokens_in(alternative.tokens), Kind::code, &Token::kind) == 0;
      packs_[alternative.tokens.begin] = is_bare && follows_bare;
      follows_bare = is_bare;
      assign_roles(alternative);
    }
  }

  void assign_roles(const Alternative& alternative) {
    const auto [opener, end] = alternative.tokens;
    roles_[opener] = tree_.tokens[opener].kind == Kind::colon ? Role::colon : Role::bar;
    for (std::uint32_t at = opener + 1; at < end; ++at) {
      const Token& token = tree_.tokens[at];
      const bool is_last_action = token.kind == Kind::code &&
                                  token.span == alternative.elements.back().token.span &&
                                  !may_touch(tree_.tokens[at - 1].kind, token.kind);
      roles_[at] = is_last_action ? Role::action : Role::element;
      if (at == opener + 1) roles_[at] = Role::first;
      if (token.kind == Kind::semicolon) roles_[at] = Role::semicolon;
    }
  }

  /// It stands before the token `next`.
  void add_trivia(const Trivia& trivia, std::uint32_t next) {
    if (trivia.kind == Trivia::Kind::blank) return;
    if (trivia.kind == Trivia::Kind::comma) {
      add(Role::operand, Kind::comma, trivia.span).may_touch = true;
      return;
    }
    // `/* empty */` takes the place of the symbols that an alternative does not have.
    const std::string_view text = source_.text(trivia.span);
    const bool follows_opener = !pieces_.empty() && (pieces_.back().role == Role::colon ||
                                                     pieces_.back().role == Role::bar);
    const bool has_no_symbol = roles_[next] != Role::first || tree_.tokens[next].kind == Kind::code;
    const bool stands_in = follows_opener && has_no_symbol && roles_[next] != Role::statement &&
                           roles_[next] != Role::end && text.starts_with("/*") &&
                           text.find('\n') == std::string_view::npos;
    if (stands_in && roles_[next] == Role::first) roles_[next] = Role::action;
    const Role role = stands_in ? Role::first : Role::comment;
    add(trivia.kind == Trivia::Kind::line_directive ? Role::line_directive : role, Kind::none,
        trivia.span);
  }

  Piece& add(Role role, Kind kind, Span span) {
    const Span gap{std::exchange(done_, span.end), span.begin};
    return pieces_.emplace_back(Piece{role, frame_, kind, span, source_.text(span),
                                      source_.text(gap), source_.column_at(span.begin) - 1,
                                      statement_});
  }

  const SyntaxTree& tree_;
  const SourceFile& source_;
  std::uint32_t done_;
  std::vector<Role> roles_;  // These two are by token.
  std::vector<bool> packs_;
  std::vector<Piece> pieces_;
  Piece::Frame frame_ = Piece::Frame::declaration;
  std::uint32_t statement_ = 0;
};

}  // namespace

std::vector<Piece> pieces_of(const SyntaxTree& tree, const SourceFile& source) {
  return PieceCutter(tree, source).cut();
}

}  // namespace anoa
