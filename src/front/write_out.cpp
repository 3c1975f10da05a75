#include "front/write_out.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "front/reduce.hpp"
#include "front/substitution.hpp"

// NOLINTBEGIN(misc-no-recursion): `kDeepestInlining` bounds the depth.
namespace anoa {
namespace {

using Rules = std::vector<LooseRule>;

constexpr std::size_t kDeepestInlining = 200;

/// What a rule says of itself as a whole cannot move into another.
bool stands_alone(const RuleInfo& rule) {
  return rule.is_predicate || rule.dprec != 0 || !rule.merger.empty() ||
         rule.expectation.shift_reduce || rule.expectation.reduce_reduce;
}

/// The position of the last symbol of `rhs` that is a token, or may be written out into one.
std::optional<std::size_t> last_lender(const Spec& spec, std::span<const Symbol> rhs) {
  for (std::size_t i = rhs.size(); i-- > 0;) {
    if (spec.grammar.is_terminal(rhs[i]) || spec.symbols[rhs[i]].inlining == Inlining::on_conflict)
      return i;
  }
  return std::nullopt;
}

/// The rules of a grammar, while some are replaced by their written-out forms.
class Rewriter {
 public:
  explicit Rewriter(Spec& spec)
      : spec_(spec), names_(spec.grammar.definition().names), symbols_(spec.symbols) {
    for (const Rule rule : spec.grammar.rules()) {
      if (!spec.rules[rule].is_midrule()) continue;
      const Symbol symbol = spec.grammar.symbol(spec.grammar.lhs(rule));
      midrules_.emplace(symbol, spec.rules[rule]);
      const std::string_view digits =
          std::string_view(names_[symbol]).substr(names_[symbol].find('@') + 1);
      std::size_t number = 0;
      std::from_chars(digits.data(), digits.data() + digits.size(), number);
      last_midrule_number_ = std::max(last_midrule_number_, number);
    }
  }

  LooseRule loose(Rule rule) const {
    return {spec_.grammar.definition().productions[rule], spec_.rules[rule]};
  }
  Inlining inlining(Symbol symbol) const { return symbols_[symbol].inlining; }
  Span blocking_action() const { return blocking_action_; }

  /// None if a mid-rule action, `blocking_action`, stands in the way.
  std::optional<LooseRule> substitute(const LooseRule& outer, std::size_t position,
                                      const LooseRule& inner) {
    const Substitution substitution(spec_, symbols_, inner, position);
    LooseRule rule = outer;
    for (std::size_t i = position + 1; i < rule.production.rhs.size(); ++i) {
      Symbol& symbol = rule.production.rhs[i];
      const auto midrule = midrules_.find(symbol);
      if (midrule == midrules_.end() || !substitution.disturbs(midrule->second, i)) continue;
      std::optional<RuleInfo> copy = substitution.into_midrule(midrule->second, i);
      blocking_action_ = midrule->second.span;
      if (!copy) return std::nullopt;
      const Symbol original = std::exchange(symbol, add_midrule(symbol, std::move(*copy)));
      const auto rename = [&](Reference& reference) {
        if (reference.symbol == original) reference.symbol = symbol;
      };
      rule.info.for_each_reference(rename);
      midrules_[symbol].for_each_reference(rename);
    }
    return substitution.into_rule(std::move(rule));
  }

  /// Makes `rules` those of the grammar, less what nothing uses any more.
  void finish(Rules rules) && {
    for (auto& [symbol, info] : midrules_) {
      if (symbol.index() < spec_.symbols.size()) continue;
      rules.push_back(
          {{Nonterminal(symbol.index() - spec_.grammar.terminal_count())}, std::move(info)});
    }
    spec_.symbols = std::move(symbols_);
    spec_.rules = {};
    GrammarDefinition definition{std::move(names_), spec_.grammar.definition().precedences};
    for (LooseRule& rule : rules) {
      if (!rule.info.has_prec && rule.production.lhs != kAccept) lend_precedence(rule.production);
      definition.productions.push_back(std::move(rule.production));
      spec_.rules.push_back(std::move(rule.info));
    }
    spec_.grammar = Grammar(std::move(definition));
    drop_unused(spec_);
  }

 private:
  Symbol add_midrule(Symbol original, RuleInfo info) {
    const std::string& name = names_[original];
    names_.push_back(sformat("{}{}", name.substr(0, name.find('@') + 1), ++last_midrule_number_));
    const Symbol symbol = symbols_.push_back(SymbolInfo(symbols_[original]));
    midrules_.emplace(symbol, std::move(info));
    return symbol;
  }

  void lend_precedence(Production& production) const {
    const bool is_provisional =
        spec_.symbols[spec_.grammar.symbol(production.lhs)].inlining == Inlining::on_conflict;
    const std::optional<std::size_t> lender = last_lender(spec_, production.rhs);
    production.precedence_of = lender && !is_provisional && spec_.settings.default_precedence
                                   ? spec_.grammar.terminal(production.rhs[*lender])
                                   : Terminal();
  }

  Spec& spec_;
  IdVector<Symbol, std::string> names_;
  IdVector<Symbol, SymbolInfo> symbols_;
  std::map<Symbol, RuleInfo> midrules_;
  std::size_t last_midrule_number_ = 0;
  Span blocking_action_;
};

class Inliner {
 public:
  Inliner(Spec& spec, Diagnostics& diagnostics)
      : spec_(spec), diagnostics_(diagnostics), rewriter_(spec) {}

  void run() && {
    Rules rules;
    try {
      for (const Rule rule : spec_.grammar.rules()) flatten(rule, rules);
    } catch (const Refused&) {
      return;
    }
    std::move(rewriter_).finish(std::move(rules));
  }

 private:
  struct Refused : std::exception {};

  [[noreturn]] void refuse(Span span, std::string message) {
    diagnostics_.error(span, std::move(message));
    throw Refused();
  }

  /// Adds to `done` the forms of `rule` that use no inline rule.
  void flatten(Rule rule, Rules& done) {
    if (spec_.grammar.accepts(rule)) return done.push_back(rewriter_.loose(rule));
    // From right to left, so that the positions still to come stay as they are.
    Rules forms{rewriter_.loose(rule)};
    const std::span<const Symbol> rhs = spec_.grammar.rhs(rule);
    for (std::size_t i = rhs.size(); i-- > 0;) {
      if (rewriter_.inlining(rhs[i]) != Inlining::always) continue;
      const Span use = spec_.rules[rule].uses[i];
      const Rules& alternatives = alternatives_of(rhs[i], use);
      added_ += forms.size() * (alternatives.size() - 1);
      if (added_ > kMostInlinedRules) {
        refuse(use, sformat("writing out {} makes more than {} rules; an option with '?' is "
                            "written out only where it must be",
                            spec_.grammar.name(rhs[i]), kMostInlinedRules));
      }
      forms = multiply(forms, i, alternatives);
    }
    done.insert(done.end(), std::move_iterator(forms.begin()), std::move_iterator(forms.end()));
  }

  Rules multiply(const Rules& forms, std::size_t position, const Rules& alternatives) {
    Rules product;
    for (const LooseRule& alternative : alternatives) {
      for (const LooseRule& form : forms) {
        symbols_written_ += form.production.rhs.size() + alternative.production.rhs.size();
        if (symbols_written_ > kMostInlinedRules * kSymbolsPerRule) {
          refuse(form.info.uses[position],
                 sformat("writing out the inline rules makes more than {} symbols",
                         kMostInlinedRules * kSymbolsPerRule));
        }
        std::optional<LooseRule> written = rewriter_.substitute(form, position, alternative);
        if (!written) {
          refuse(rewriter_.blocking_action(),
                 sformat("this mid-rule action cannot use {}: the action of an inline rule runs "
                         "only when the whole rule is reduced",
                         spec_.grammar.name(form.production.rhs[position])));
        }
        product.push_back(std::move(*written));
      }
    }
    return product;
  }

  const Rules& alternatives_of(Symbol symbol, Span use) {
    const auto [slot, is_new] = flat_.try_emplace(symbol);
    if (!is_new && !slot->second.empty()) return slot->second;
    const std::string& name = spec_.grammar.name(symbol);
    if (!is_new)
      refuse(use, sformat("the inline rule {} uses itself, so writing it out would not end", name));
    if (++depth_ > kDeepestInlining)
      refuse(use, sformat("inline rules nest more than {} deep here", kDeepestInlining));
    Rules alternatives;
    for (const Rule rule : spec_.grammar.rules_of(spec_.grammar.nonterminal(symbol))) {
      if (stands_alone(spec_.rules[rule])) {
        refuse(
            spec_.rules[rule].span,
            sformat(
                "{} is inline, so it cannot have %dprec, %merge or %expect, or end in a predicate",
                name));
      }
      flatten(rule, alternatives);
    }
    --depth_;
    return slot->second = std::move(alternatives);
  }

  static constexpr std::size_t kSymbolsPerRule = 50;

  Spec& spec_;
  Diagnostics& diagnostics_;
  Rewriter rewriter_;
  std::map<Symbol, Rules> flat_;  // Empty while it is being made.
  std::size_t added_ = 0;
  std::size_t symbols_written_ = 0;
  std::size_t depth_ = 0;
};

/// Shorthand stays a nonterminal if its rules cannot move, or if it has come to use itself.
void fix_unwritable(Spec& spec) {
  const Grammar& grammar = spec.grammar;
  const auto is_loose = [&](Symbol symbol) {
    return spec.symbols[symbol].inlining == Inlining::on_conflict;
  };
  IdVector<Symbol, bool> is_finite(grammar.symbol_count());
  for (bool changed = true; std::exchange(changed, false);) {
    for (const Nonterminal nonterminal : grammar.nonterminals()) {
      const Symbol lhs = grammar.symbol(nonterminal);
      if (!is_loose(lhs) || is_finite[lhs]) continue;
      const std::span<const Rule> rules = grammar.rules_of(nonterminal);
      if (std::ranges::any_of(rules, [&](Rule rule) { return stands_alone(spec.rules[rule]); })) {
        spec.symbols[lhs].inlining = Inlining::never;
        changed = true;
        continue;
      }
      is_finite[lhs] = std::ranges::all_of(rules, [&](Rule rule) {
        return std::ranges::all_of(grammar.rhs(rule),
                                   [&](Symbol part) { return !is_loose(part) || is_finite[part]; });
      });
      changed = changed || is_finite[lhs];
    }
  }
  for (const Symbol symbol : grammar.symbols()) {
    if (is_loose(symbol) && !is_finite[symbol]) spec.symbols[symbol].inlining = Inlining::never;
  }
}

}  // namespace

void write_out_inline_rules(Spec& spec, Diagnostics& diagnostics) {
  if (!spec.has_symbols_with(Inlining::always) && !spec.has_symbols_with(Inlining::on_conflict))
    return;
  Inliner(spec, diagnostics).run();
  if (diagnostics.has_errors()) return;
  fix_unwritable(spec);
  write_out(spec, {});  // For the precedences.
}

std::vector<SymbolUse> write_out(Spec& spec, std::span<const SymbolUse> uses) {
  const Grammar& grammar = spec.grammar;
  Rewriter rewriter(spec);
  Rules rules;
  std::vector<SymbolUse> refused;
  for (const Rule rule : grammar.rules()) {
    LooseRule outer = rewriter.loose(rule);
    if (uses.empty() || uses[0].rule != rule) {
      rules.push_back(std::move(outer));
      continue;
    }
    // A count of conflicts is of one rule, and would not hold for each of several.
    const bool is_counted =
        outer.info.expectation.shift_reduce || outer.info.expectation.reduce_reduce;
    const std::size_t position = uses[0].position;
    for (const Rule inner : grammar.rules_of(grammar.nonterminal(grammar.rhs(rule)[position]))) {
      std::optional<LooseRule> written =
          rewriter.substitute(outer, position, rewriter.loose(inner));
      if (!written || is_counted) {
        refused.push_back(uses[0]);
        break;
      }
      rules.push_back(std::move(*written));
    }
    uses = uses.subspan(1);
  }
  if (refused.empty()) std::move(rewriter).finish(std::move(rules));
  return refused;
}

std::optional<std::size_t> pending_lender(const Spec& spec, Rule rule) {
  if (spec.rules[rule].has_prec) return std::nullopt;
  const std::span<const Symbol> rhs = spec.grammar.rhs(rule);
  const std::optional<std::size_t> lender = last_lender(spec, rhs);
  return lender && spec.grammar.is_nonterminal(rhs[*lender]) ? lender : std::nullopt;
}

}  // namespace anoa
// NOLINTEND(misc-no-recursion)
