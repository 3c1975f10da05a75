#include "front/goyacc_tree.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace anoa {
namespace {

bool declares_tokens(Directive directive) {
  return directive == Directive::token || directive == Directive::left ||
         directive == Directive::right || directive == Directive::nonassoc;
}

class GoyaccLowering {
 public:
  explicit GoyaccLowering(SyntaxTree& tree) : statements_(tree.statements) {}

  void run() && {
    for (const Statement& statement : statements_) {
      if (const auto* declaration = std::get_if<Declaration>(&statement)) note(*declaration);
    }
    std::erase_if(statements_, [&](const Statement& statement) {
      const auto* declaration = std::get_if<Declaration>(&statement);
      return declaration != nullptr && has_no_effect(*declaration);
    });
    for (Statement& statement : statements_) {
      if (auto* alternative = std::get_if<Alternative>(&statement)) {
        type_midrule_actions(*alternative);
        keep_last_precedence(*alternative);
      }
    }
  }

 private:
  void note(const Declaration& declaration) {
    if (declaration.directive == Directive::start) last_start_ = declaration.span;
    for (const SymbolEntry& entry : declaration.entries) {
      if (entry.tag) types_.try_emplace(entry.symbol.text, entry.tag);
      if (declares_tokens(declaration.directive)) tokens_.insert(entry.symbol.text);
    }
  }

  bool has_no_effect(const Declaration& declaration) const {
    if (declaration.directive == Directive::start) return declaration.span != last_start_;
    return declaration.entries.empty() &&
           (declares_tokens(declaration.directive) || declaration.directive == Directive::type);
  }

  void type_midrule_actions(Alternative& alternative) const {
    const auto type = types_.find(alternative.lhs.text);
    if (type == types_.end()) return;
    for (Element& element : alternative.elements) {
      const bool is_midrule =
          element.token.kind == Token::Kind::code && &element != &alternative.elements.back();
      if (is_midrule && !element.tag) element.tag = type->second;
    }
  }

  /// In `a: %prec X { } B`, the token B lends the precedence. Without the action goyacc refuses
  /// the rule, and X lends it as in Bison.
  bool is_overridden(const Declaration& prec, const Alternative& alternative) const {
    const auto end = alternative.elements.end();
    const auto next = std::ranges::find_if(alternative.elements, [&](const Element& element) {
      return element.token.span.begin > prec.span.begin;
    });
    return next != end && next->token.kind == Token::Kind::code &&
           std::any_of(next, end, [&](const Element& element) {
             return element.token.kind == Token::Kind::character || element.token.text == "error" ||
                    tokens_.contains(element.token.text);
           });
  }

  void keep_last_precedence(Alternative& alternative) const {
    std::optional<Span> kept;
    for (const Declaration& modifier : alternative.modifiers) {
      if (modifier.directive != Directive::prec) continue;
      kept = is_overridden(modifier, alternative) ? std::nullopt : std::optional(modifier.span);
    }
    std::erase_if(alternative.modifiers, [&](const Declaration& modifier) {
      return modifier.directive == Directive::prec && modifier.span != kept;
    });
  }

  std::vector<Statement>& statements_;
  std::unordered_map<std::string_view, Token> types_;
  std::set<std::string_view> tokens_;
  Span last_start_;
};

}  // namespace

void lower_goyacc_tree(SyntaxTree& tree) { GoyaccLowering(tree).run(); }

}  // namespace anoa
