#include "front/read_spec.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "front/coherence.hpp"
#include "front/goyacc_tree.hpp"
#include "front/language_support.hpp"
#include "front/reduce.hpp"
#include "front/symbol_codes.hpp"
#include "front/user_code.hpp"
#include "grammar/usefulness.hpp"
#include "syntax/parser.hpp"

namespace anoa {
namespace {

using Class = SymbolDraft::Class;

class SpecBuilder {
 public:
  SpecBuilder(const SourceFile& source, const SyntaxTree& tree, Settings settings,
              Diagnostics& diagnostics)
      : source_(source),
        tree_(tree),
        settings_(std::move(settings)),
        diagnostics_(diagnostics),
        symbols_(tree.dialect, diagnostics),
        collector_(symbols_, diagnostics),
        rules_(collector_.rules()) {}

  std::optional<Spec> build() && {
    for (const Definition& definition : settings_.command_line_definitions) {
      settings_.variables.define(definition, diagnostics_);
    }
    if (is_goyacc()) release_reserved_names();
    rules_.reserve(tree_.statements.size());
    for (const Statement& statement : tree_.statements) {
      std::visit([&](const auto& alternative) { take(alternative); }, statement);
    }
    if (tree_.epilogue) code_.epilogue = tree_.epilogue.span;
    const std::vector<std::vector<Draft>> openings = accept_rules();
    numbered_ = symbols_.number(settings_.variables);
    resolve_code();
    check_rules(rules_, symbols_, settings_, diagnostics_);
    if (choose_backend(settings_, diagnostics_)) {
      check_language_support(tree_, settings_, diagnostics_);
    }
    name_error_examples();
    if (diagnostics_.has_errors()) return std::nullopt;
    return assemble(openings);
  }

 private:
  bool is_goyacc() const { return tree_.dialect == Dialect::goyacc; }

  /// goyacc reserves no YYEOF, so a grammar may define it.
  void release_reserved_names() {
    for (const Statement& statement : tree_.statements) {
      if (const auto* alternative = std::get_if<Alternative>(&statement)) {
        symbols_.release_reserved_name(alternative->lhs.text);
      } else if (const auto* declaration = std::get_if<Declaration>(&statement)) {
        if (declaration->directive == Directive::type) continue;
        for (const SymbolEntry& entry : declaration->entries) {
          if (!entry.alias) symbols_.release_reserved_name(entry.symbol.text);
        }
      }
    }
  }

  void take(const Prologue& prologue) { add_prologue(prologue, code_); }
  void take(const Alternative& alternative) { collector_.add(alternative); }
  void take(const Declaration& declaration) {
    if (!declaration.entries.empty()) return symbols_.declare(declaration);
    switch (declaration.directive) {
      case Directive::start:
        for (const Token& symbol : declaration.operands) add_start(symbol);
        return;
      case Directive::label: return add_label(declaration);
      case Directive::error: return error_examples_.push_back(&declaration);
      case Directive::destructor:
      case Directive::printer:
        for (const Token& target : declaration.operands) {
          if (target.is_symbol()) symbols_.mention(target);
        }
        return symbol_codes_.push_back(&declaration);
      case Directive::initial_action:
        return initial_actions_.push_back(declaration.operands[0].span);
      case Directive::code:
      case Directive::union_:
      case Directive::param:
      case Directive::lex_param:
      case Directive::parse_param:
        return add_user_code(declaration, code_, settings_, diagnostics_);
      default: apply_setting(declaration, settings_, diagnostics_);
    }
  }

  void add_start(const Token& token) {
    const Draft symbol = symbols_.mention(token);
    const auto earlier = std::ranges::find(starts_, symbol, &Given<Draft>::value);
    if (earlier == starts_.end()) return starts_.push_back({symbol, token.span});
    diagnostics_
        .warn(Warning::other, token.span, sformat("{} is already a start symbol", token.text))
        .note(earlier->span, "declared here");
  }

  void add_label(const Declaration& declaration) {
    SymbolDraft& symbol = symbols_[symbols_.mention(declaration.operands[0])];
    if (const Token earlier = std::exchange(symbol.info.label, declaration.operands[1])) {
      diagnostics_.error(declaration.span, sformat("{} already has a label", symbol.name))
          .note(earlier.span, "given here");
    }
  }

  /// By name, since useless symbols will yet be dropped and the others renumbered.
  void name_error_examples() {
    for (const Declaration* declaration : error_examples_) {
      const std::span operands(declaration->operands);
      ErrorExample& example = code_.error_examples.emplace_back(
          ErrorExample{{}, std::string(operands.back().text), declaration->span});
      for (const Token& token : operands.first(operands.size() - 1)) {
        const Draft symbol = symbols_.mention(token);
        example.symbols.emplace_back(symbols_[symbol].name);
        // goyacc looks at no symbol after the one that goes wrong.
        if (symbol.index() < numbered_.numbers.size() || is_goyacc()) continue;
        diagnostics_.error(token.span, sformat("the grammar has no symbol {}", token.text));
      }
    }
  }

  /// The right sides of the rules of `$accept`.
  std::vector<std::vector<Draft>> accept_rules() {
    if (starts_.empty()) {
      const Occurrence& first = rules_[rules_.front().to_holder].lhs;
      return {{first.symbol, SymbolTable::kEnd}};
    }
    std::vector<std::vector<Draft>> sides;
    for (const auto& [start, span] : starts_) {
      if (symbols_[start].symbol_class == Class::terminal && starts_.size() == 1 && !is_goyacc()) {
        diagnostics_.error(span, sformat("the start symbol {} is a token", symbols_[start].name));
      }
      symbols_[start].used_in_rules = true;
      std::vector<Draft>& side = sides.emplace_back(std::vector{start, SymbolTable::kEnd});
      if (starts_.size() == 1) break;
      // The parser is given this token first, to tell it what to parse.
      const SymbolInfo info = symbols_[start].info;
      const std::string_view name =
          info.identifier.empty() ? symbols_[start].name : info.identifier;
      side.insert(side.begin(),
                  symbols_.invent(sformat("YY_PARSE_{}", name), Class::terminal, info.span));
    }
    return sides;
  }

  void resolve_code() {
    // In goyacc, actions may name the fields of a %union themselves.
    const bool typed =
        symbols_.has_types() || (!code_.union_members.empty() && !is_go(tree_.dialect));
    ReferenceResolver resolver(source_, tree_, symbols_, numbered_.numbers, typed, diagnostics_);
    for (RuleDraft& rule : rules_) {
      if (!rule.action) continue;
      rule.info.action = resolver.resolve_action(rule, *(&rule + rule.to_holder));
      rule.info.is_predicate = rule.action.kind == Token::Kind::predicate;
    }
    for (const RuleDraft& rule : rules_) {
      // A mid-rule action that has a value is "@1", and one that has none "$@1".
      if (rule.info.is_midrule &&
          (rule.lhs.value_used || (&rule + rule.to_holder)->rhs[rule.info.depth].value_used)) {
        symbols_[rule.lhs.symbol].name.remove_prefix(1);
      }
    }
    for (const Span span : initial_actions_) {
      code_.initial_actions.push_back(resolver.resolve_lone(span));
    }
    code_.symbol_codes = assign_symbol_codes(symbol_codes_, symbols_, resolver, diagnostics_);
    if (const std::optional<Span> use = resolver.location_use()) {
      settings_.variables.imply("locations", "true", *use);
    }
  }

  Production production_of(const RuleDraft& rule) const {
    Production production{Nonterminal(number(rule.lhs.symbol).index() - numbered_.terminal_count)};
    production.rhs.reserve(rule.rhs.size());
    for (const Occurrence& occurrence : rule.rhs) {
      const Symbol symbol = production.rhs.emplace_back(number(occurrence.symbol));
      if (symbol.index() < numbered_.terminal_count && settings_.default_precedence) {
        production.precedence_of = Terminal(symbol.index());
      }
    }
    if (rule.precedence_of) production.precedence_of = Terminal(number(rule.precedence_of).index());
    return production;
  }

  Symbol number(Draft draft) const { return numbered_.numbers[draft]; }

  Spec assemble(const std::vector<std::vector<Draft>>& openings) {
    GrammarDefinition definition;
    IdVector<Symbol, SymbolInfo> symbols;
    symbols.reserve(numbered_.drafts.size());
    definition.names.reserve(numbered_.drafts.size());
    for (const Draft id : numbered_.drafts) {
      const SymbolDraft& symbol = symbols_[id];
      definition.names.push_back(std::string(symbol.name));
      if (symbol.symbol_class == Class::terminal) {
        definition.precedences.push_back(symbol.precedence);
      }
      symbols.push_back(symbol.info);
    }
    IdVector<Rule, RuleInfo> rules;
    rules.reserve(openings.size() + rules_.size());
    definition.productions.reserve(openings.size() + rules_.size());
    for (const std::vector<Draft>& side : openings) {
      Production production{kAccept};
      for (const Draft symbol : side) production.rhs.push_back(number(symbol));
      definition.productions.push_back(std::move(production));
      rules.push_back(
          {.span = rules_.front().info.span, .depth = static_cast<std::uint32_t>(side.size())});
    }
    for (RuleDraft& rule : rules_) {
      definition.productions.push_back(production_of(rule));
      rules.push_back(std::move(rule.info));
    }
    return {&source_,           std::move(settings_), Grammar(std::move(definition)),
            std::move(symbols), std::move(rules),     std::move(code_)};
  }

  const SourceFile& source_;
  const SyntaxTree& tree_;
  Settings settings_;
  Diagnostics& diagnostics_;
  SymbolTable symbols_;
  RuleCollector collector_;
  std::vector<RuleDraft>& rules_;
  NumberedSymbols numbered_;
  UserCode code_;
  std::vector<Given<Draft>> starts_;
  std::vector<const Declaration*> symbol_codes_;
  std::vector<const Declaration*> error_examples_;
  std::vector<Span> initial_actions_;
};

/// Go refuses an import that nothing uses, and its one use may be in a useless rule.
void keep_useless_actions(Spec& spec) {
  const Usefulness usefulness = find_usefulness(spec.grammar);
  for (const Rule rule : spec.rules.ids()) {
    if (usefulness.useful[rule] || !spec.rules[rule].action) continue;
    RuleInfo& kept = spec.code.useless_actions.emplace_back(spec.rules[rule]);
    // The symbols are about to get other numbers, or none.
    for (Reference& reference : kept.action->references) {
      const Symbol symbol = std::exchange(reference.symbol, {});
      if (symbol && reference.cast.empty()) reference.cast = spec.symbols[symbol].type;
    }
  }
}

}  // namespace

std::optional<Spec> read_spec(SourceFile& source, Settings settings, Diagnostics& diagnostics,
                              Monitor& monitor) {
  monitor.begin_phase("syntax");
  std::optional<Dialect> dialect;
  if (settings.language) dialect = dialect_of(settings.language->value);
  if (settings.persona == Persona::goyacc) dialect = Dialect::goyacc;
  SyntaxTree tree = parse_grammar(source, dialect, diagnostics);
  if (diagnostics.has_errors()) return std::nullopt;
  if (dialect == Dialect::goyacc) lower_goyacc_tree(tree);
  monitor.begin_phase("symbols and rules");
  std::optional<Spec> spec = SpecBuilder(source, tree, std::move(settings), diagnostics).build();
  if (!spec) return spec;
  check_coherence(*spec, diagnostics);
  if (dialect == Dialect::goyacc) keep_useless_actions(*spec);
  reduce_grammar(*spec, diagnostics);
  if (diagnostics.has_errors()) spec.reset();
  return spec;
}

}  // namespace anoa
