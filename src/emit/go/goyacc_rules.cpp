#include "emit/go/goyacc_rules.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace anoa::goyacc {
namespace {

bool declares_tokens(Directive directive) {
  return directive == Directive::token || directive == Directive::left ||
         directive == Directive::right || directive == Directive::nonassoc;
}

const Declaration* declaration_in(const LoweredGrammar::Item& item) {
  const auto* const* declaration = std::get_if<const Declaration*>(&item);
  return declaration == nullptr ? nullptr : *declaration;
}

class Adjuster {
 public:
  explicit Adjuster(LoweredGrammar& grammar) : grammar_(grammar) {}

  void run() && {
    for (const LoweredGrammar::Item& item : grammar_.items) {
      if (const Declaration* declaration = declaration_in(item)) note(*declaration);
    }
    std::erase_if(grammar_.items, [&](const LoweredGrammar::Item& item) {
      return declaration_in(item) != nullptr && has_no_effect(*declaration_in(item));
    });
    for (LoweredRule& rule : grammar_.rules) {
      if (rule.origin.kind == Origin::Kind::midrule_action) {
        give_type(rule);
      } else {
        keep_last_precedence(rule);
      }
    }
  }

 private:
  void note(const Declaration& declaration) {
    if (declaration.directive == Directive::start) last_start_ = &declaration;
    for (const SymbolEntry& entry : declaration.entries) {
      if (entry.tag) types_.try_emplace(entry.symbol.text, entry.tag);
      if (declares_tokens(declaration.directive)) tokens_.insert(entry.symbol.text);
    }
  }

  bool has_no_effect(const Declaration& declaration) const {
    if (declaration.directive == Directive::start) return &declaration != last_start_;
    return declaration.entries.empty() &&
           (declares_tokens(declaration.directive) || declaration.directive == Directive::type);
  }

  void give_type(LoweredRule& midrule) const {
    const auto type = types_.find(grammar_.rules[midrule.holder].lhs.text);
    if (type != types_.end() && midrule.action.kind == Token::Kind::code && !midrule.type) {
      midrule.type = type->second;
    }
  }

  /// In `a: %prec X { } B`, the token B lends the precedence. Without the action goyacc refuses
  /// the rule, and X lends it as in Bison.
  bool is_overridden(LoweredRule::Modifier prec, const LoweredRule& rule) const {
    const std::span after = std::span(rule.rhs).subspan(std::min(prec.position, rule.rhs.size()));
    return !after.empty() && after[0].token.kind == Token::Kind::code &&
           std::ranges::any_of(after, [&](const Operand& operand) {
             return operand.token.kind == Token::Kind::character || operand.token.text == "error" ||
                    tokens_.contains(operand.token.text);
           });
  }

  void keep_last_precedence(LoweredRule& rule) const {
    const Declaration* kept = nullptr;
    for (const LoweredRule::Modifier modifier : rule.modifiers) {
      if (modifier.declaration->directive != Directive::prec) continue;
      kept = is_overridden(modifier, rule) ? nullptr : modifier.declaration;
    }
    std::erase_if(rule.modifiers, [&](LoweredRule::Modifier modifier) {
      return modifier.declaration->directive == Directive::prec && modifier.declaration != kept;
    });
  }

  LoweredGrammar& grammar_;
  std::unordered_map<std::string_view, Token> types_;
  std::set<std::string_view> tokens_;
  const Declaration* last_start_ = nullptr;
};

}  // namespace

void adjust(LoweredGrammar& grammar) { Adjuster(grammar).run(); }

}  // namespace anoa::goyacc
