#include "front/read_spec.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "front/choose_target.hpp"
#include "front/coherence.hpp"
#include "front/handlers.hpp"
#include "front/language_support.hpp"
#include "front/reduce.hpp"
#include "front/scanner_declarations.hpp"
#include "front/shorthand_values.hpp"
#include "front/trees.hpp"
#include "front/user_code.hpp"
#include "front/write_out.hpp"
#include "grammar/usefulness.hpp"
#include "lower/lower.hpp"
#include "syntax/parser.hpp"

namespace anoa {
namespace {

using Class = SymbolDraft::Class;

std::uint32_t offset_of_rules(const SyntaxTree& tree) {
  const auto separator = std::ranges::find(tree.tokens, Token::Kind::separator, &Token::kind);
  return separator == tree.tokens.end() ? UINT32_MAX : separator->span.begin;
}

class SpecBuilder {
 public:
  SpecBuilder(const SourceSet& sources, const SyntaxTree& tree, const LoweredGrammar& grammar,
              const Dialect& dialect, Settings& settings, Diagnostics& diagnostics)
      : sources_(sources),
        tree_(tree),
        grammar_(grammar),
        dialect_(dialect),
        settings_(settings),
        diagnostics_(diagnostics),
        has_syntax_errors_(diagnostics.has_errors()),
        symbols_(dialect, tree.has_patterns, diagnostics),
        scanner_(symbols_, dialect, offset_of_rules(tree), diagnostics),
        collector_(grammar, symbols_, diagnostics),
        rules_(collector_.rules()) {}

  void build(GrammarAnalysis& analysis) && {
    for (const Definition& definition : settings_.command_line_definitions) {
      settings_.variables.define(definition, diagnostics_);
    }
    if (dialect_.symbols.releases_reserved_names) release_reserved_names();
    for (const LoweredGrammar::Item& item : grammar_.items) {
      std::visit([&](const auto& content) { take(content); }, item);
      // What follows may use features that only a newer Bison has.
      analysis.requires_newer_bison = settings_.requires_newer_bison;
      if (analysis.requires_newer_bison) return;
    }
    const std::vector<Opening> openings = accept_rules();
    excuse_skipped_symbols();
    choose_value_rules();
    type_instances(grammar_, collector_, symbols_, *values_.forms, code_);
    numbered_ = symbols_.number(settings_.variables);
    imply_options();
    draft_lexicon();
    resolve_code();
    if (!has_syntax_errors_) check_rules(rules_, symbols_, settings_, diagnostics_);
    options_ = resolve_options(settings_.variables);
    if (lexicon_) options_.purity = Options::Purity::full;
    if (choose_skeleton(settings_, diagnostics_)) {
      check_language_support(grammar_, dialect_, settings_, options_, diagnostics_);
    }
    if (settings_.avoids_nested_quotes) hide_quoted_aliases();
    name_error_examples();
    name_token_sets();
    for (const Declaration* declaration : transparent_) {
      if (!has_syntax_errors_) mark_transparent(*declaration, symbols_, diagnostics_);
    }

    if (diagnostics_.has_errors()) return;
    Spec& spec = analysis.spec.emplace(assemble(openings));
    if (!lexicon_) return;
    if (std::optional<Lexicon> lexicon =
            build_lexicon(std::move(*lexicon_), spec.grammar, diagnostics_)) {
      spec.lexicon = std::make_shared<const Lexicon>(std::move(*lexicon));
    } else {
      analysis.spec.reset();
    }
  }

 private:
  /// The right side of a rule of `$accept`.
  struct Opening {
    std::vector<SymbolKey> symbols;
    Span start;  // Where the start symbol is named.
  };

  void release_reserved_names() {
    for (const LoweredRule& rule : grammar_.rules) {
      if (rule.lhs) symbols_.release_reserved_name(rule.lhs.text);
    }
    for (const LoweredGrammar::Item& item : grammar_.items) {
      const auto* declaration = std::get_if<const Declaration*>(&item);
      if (declaration == nullptr || (*declaration)->directive == Directive::type) continue;
      for (const SymbolEntry& entry : (*declaration)->entries) {
        if (!entry.alias) symbols_.release_reserved_name(entry.symbol.text);
      }
    }
  }

  /// Text that could not be read may have declared a symbol, or given it rules or a type.
  void excuse_skipped_symbols() {
    for (const TokenRange range : tree_.skipped) {
      for (const Token& token : tree_.tokens_in(range)) {
        if (const SymbolKey key = symbols_.find(token.text))
          symbols_[key].is_in_skipped_text = true;
      }
    }
    if (!tree_.is_cut_short) return;
    for (const SymbolKey key : symbols_.all()) symbols_[key].is_in_skipped_text = true;
  }

  void take(const Prologue* prologue) { add_prologue(*prologue, code_); }
  void take(const Epilogue* epilogue) { code_.epilogue = sources_.span_of(epilogue->code.text); }
  void take(LoweredId rule) { collector_.add(rule); }
  void take(const RuleDefinition* definition) {
    const SymbolKey symbol = symbols_.mention(definition->group.lhs);
    if (definition->tag) symbols_.set_type(symbol, definition->tag);
    if (definition->inline_keyword) symbols_[symbol].info.inlining = Inlining::always;
  }
  void take(const Declaration* declaration) { take(*declaration); }
  void take(const Declaration& declaration) {
    if (!declaration.entries.empty()) symbols_.declare(declaration);
    const bool is_scanners = (tree_.has_patterns || declaration.directive != Directive::token) &&
                             scanner_.take(declaration);
    if (is_scanners || !declaration.entries.empty()) return;
    switch (declaration.directive) {
      case Directive::start:
        for (const Token& symbol : declaration.operands) add_start(symbol);
        return;
      case Directive::label: return add_label(declaration);
      case Directive::error: return error_examples_.push_back(&declaration);
      case Directive::transparent: return transparent_.push_back(&declaration);
      case Directive::insert:
      case Directive::destructor:
      case Directive::printer:
        for (const Token& target : declaration.operands) {
          if (target.is_symbol()) symbols_.mention(target);
        }
        return handlers_.push_back(&declaration);
      case Directive::initial_action:
        return initial_actions_.push_back(declaration.operands[0].span);
      case Directive::code:
      case Directive::union_:
      case Directive::param:
      case Directive::lex_param:
      case Directive::parse_param:
        return add_user_code(declaration, dialect_.actions, code_, settings_, diagnostics_);
      default: apply_setting(declaration, settings_, diagnostics_);
    }
  }

  void add_start(const Token& token) {
    const SymbolKey symbol = symbols_.mention(token);
    const auto earlier = std::ranges::find(starts_, symbol, &Given<SymbolKey>::value);
    if (earlier == starts_.end()) return starts_.push_back({symbol, token.span});
    diagnostics_
        .warn(Warning::other, token.span, sformat("{} is already a start symbol", token.text))
        .note(earlier->span, "declared here");
  }

  void add_label(const Declaration& declaration) {
    if (declaration.operands.size() > 2) return token_sets_.push_back(&declaration);
    SymbolDraft& symbol = symbols_[symbols_.mention(declaration.operands[0])];
    if (const Token earlier = std::exchange(symbol.info.label, declaration.operands[1])) {
      diagnostics_.error(declaration.span, sformat("{} already has a label", symbol.name))
          .note(earlier.span, "given here");
    }
  }

  void hide_quoted_aliases() {
    for (const SymbolKey key : symbols_.all()) {
      SymbolDraft& symbol = symbols_[key];
      if (has_nested_quotes(symbol.name) && !symbol.info.identifier.empty())
        symbol.info.hidden_alias = std::exchange(symbol.name, symbol.info.identifier);
    }
  }

  /// By name, since useless symbols will yet be dropped and the others renumbered.
  void name_error_examples() {
    for (const Declaration* declaration : error_examples_) {
      const std::span operands(declaration->operands);
      ErrorExample& example = code_.error_examples.emplace_back(
          ErrorExample{{}, std::string(operands.back().text), declaration->span});
      for (const Token& token : operands.first(operands.size() - 1)) {
        const SymbolKey symbol = symbols_.mention(token);
        example.symbols.emplace_back(symbols_[symbol].name);
        const bool is_known = symbol.index() < numbered_.numbers.size();
        if (is_known || dialect_.symbols.allows_unknown_examples || has_syntax_errors_) continue;
        diagnostics_.error(token.span, sformat("the grammar has no symbol {}", token.text));
      }
    }
  }

  void name_token_sets() {
    for (const Declaration* declaration : token_sets_) {
      const std::span operands(declaration->operands);
      TokenSet& set = code_.token_sets.emplace_back(TokenSet{{}, operands.back()});
      for (const Token& token : operands.first(operands.size() - 1)) {
        const SymbolKey symbol = symbols_.mention(token);
        set.names.emplace_back(symbols_[symbol].name);
        if (has_syntax_errors_) continue;
        if (symbol.index() >= numbered_.numbers.size()) {
          diagnostics_.error(token.span, sformat("the grammar has no token {}", token.text));
        } else if (symbols_[symbol].symbol_class != Class::terminal ||
                   number(symbol) == Grammar::symbol(kErrorToken)) {
          diagnostics_.error(token.span,
                             sformat("a label of several symbols takes only tokens of the input, "
                                     "and {} is none",
                                     token.text));
        }
      }
    }
  }

  void start_elsewhere(const std::string& name) {
    const SymbolKey symbol = symbols_.find(name);
    const auto is_named = [&](const auto& start) {
      const auto& [key, span] = start;
      return key == symbol;
    };
    if (settings_.keeps_other_starts && std::ranges::any_of(starts_, is_named)) return;
    if (symbol && symbols_[symbol].has_rules) {
      starts_ = {{symbol, symbols_[symbol].info.span}};
      return;
    }
    std::vector<std::string_view> names;
    for (const SymbolKey key : symbols_.all()) {
      if (symbols_[key].has_rules) names.push_back(symbols_[key].info.identifier);
    }
    diagnostics_.error(Span::command_line(), sformat("the grammar has no nonterminal {}", name))
        .did_you_mean(closest_match(name, names));
  }

  void imply_options() {
    const Options options = resolve_options(settings_.variables);
    if (options.builds_tree && !settings_.token_table)
      settings_.variables.imply("parse.error", "exact", {});
    if (!options.names_openers) return;
    const Span span = settings_.variables.find("parse.error.opener")->span;
    settings_.variables.imply("parse.error", "exact", span);
    settings_.variables.imply("locations", "true", span);
  }

  void draft_lexicon() {
    if (!tree_.has_patterns) return scanner_.refuse_all();
    if (!settings_.token_table) settings_.variables.imply("parse.error", "exact", {});
    if (!has_syntax_errors_)
      lexicon_ = scanner_.draft(numbered_, resolve_options(settings_.variables));
  }

  std::vector<Opening> accept_rules() {
    if (settings_.start) start_elsewhere(*settings_.start);
    if (starts_.empty() && rules_.empty()) return {};
    if (starts_.empty()) {
      const Occurrence& first = rules_[rules_[LoweredId(0)].lowered->holder].lhs;
      return {{{first.symbol, SymbolTable::kEnd}, first.span}};
    }
    std::vector<Opening> openings;
    for (const auto& [start, span] : starts_) {
      if (symbols_[start].symbol_class == Class::terminal && starts_.size() == 1 &&
          !dialect_.symbols.allows_token_as_start) {
        diagnostics_.error(span, sformat("the start symbol {} is a token", symbols_[start].name));
      }
      symbols_[start].used_in_rules = true;
      std::vector<SymbolKey>& side =
          openings.emplace_back(Opening{{start, SymbolTable::kEnd}, span}).symbols;
      if (starts_.size() == 1) break;
      // The parser is given this token first, to tell it what to parse.
      const SymbolDraft chosen = symbols_[start];
      const std::string_view name =
          chosen.info.identifier.empty() ? chosen.name : chosen.info.identifier;
      side.insert(side.begin(),
                  symbols_.invent(sformat("YY_PARSE_{}", name), Class::terminal, chosen.info.span));
      symbols_[side.front()].rank = chosen.rank;
    }
    return openings;
  }

  bool values_are_typed() const {
    return symbols_.has_types() || dialect_.actions.has_only_typed_values ||
           (!code_.union_members.empty() &&
            dialect_.actions.typing == ActionRules::Typing::by_tags_or_union);
  }

  void choose_value_rules() {
    const ActionRules& actions = dialect_.actions;
    const bool has_variants =
        resolve_options(settings_.variables).values == Options::Values::variant;
    const bool has_actions = std::ranges::any_of(
        grammar_.rules, [](const LoweredRule& rule) { return static_cast<bool>(rule.action); });
    const bool is_dynamic = actions.typing == ActionRules::Typing::optional;
    values_ = {has_variants ? actions.forms_of_variants : actions.forms,
               has_actions && (is_dynamic || (!values_are_typed() && !has_variants))};
    // An option or a list needs a type, and an action that could read it.
    if (!has_variants && !(has_actions && (is_dynamic || values_are_typed())))
      values_.forms = &kPlainValueForms;
  }

  void resolve_code() {
    ReferenceResolver resolver(sources_, tree_.sigils, dialect_, symbols_, numbered_.numbers,
                               values_are_typed(), diagnostics_);
    for (RuleDraft& rule : rules_) {
      const LoweredRule& lowered = *rule.lowered;
      if (lowered.instance)
        follow_recipe(rule, symbols_, numbered_, *values_.forms, values_.all_have_values);
      if (!lowered.action || lowered.is_damaged) continue;
      rule.info.action = resolver.resolve_action(rule, rules_[lowered.holder]);
      rule.info.is_predicate = lowered.action.kind == Token::Kind::predicate;
    }
    for (const RuleDraft& rule : rules_) {
      if (!rule.info.is_midrule()) continue;
      const Occurrence& in_holder = rules_[rule.lowered->holder].rhs[rule.info.depth];
      if (rule.lhs.value_used || in_holder.value_used) symbols_.give_midrule_value(rule.lhs.symbol);
    }
    for (const Span span : initial_actions_) {
      code_.initial_actions.push_back(resolver.resolve_lone(span));
    }
    if (lexicon_) resolve_token_actions(resolver);
    code_.handlers = assign_handlers(handlers_, symbols_, resolver, diagnostics_);
    if (const std::optional<Span> use = resolver.location_use()) {
      settings_.variables.imply("locations", "true", *use);
    }
  }

  void resolve_token_actions(ReferenceResolver& resolver) {
    for (const TokenRule& rule : lexicon_->lexicon.rules) {
      if (!rule.action) continue;
      const Symbol symbol = rule.token ? Grammar::symbol(rule.token) : Symbol();
      code_.token_actions[*rule.action] = resolver.resolve_token_action(
          *rule.action, symbol ? numbered_.drafts[symbol] : SymbolKey());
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

  Symbol number(SymbolKey draft) const { return numbered_.numbers[draft]; }

  Spec assemble(const std::vector<Opening>& openings) {
    GrammarDefinition definition;
    IdVector<Symbol, SymbolInfo> symbols;
    symbols.reserve(numbered_.drafts.size());
    definition.names.reserve(numbered_.drafts.size());
    for (const SymbolKey id : numbered_.drafts) {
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
    for (const auto& [side, start] : openings) {
      Production production{kAccept};
      for (const SymbolKey symbol : side) production.rhs.push_back(number(symbol));
      definition.productions.push_back(std::move(production));
      rules.push_back({.span = rules_[LoweredId(0)].info.span,
                       .origin = {Origin::Kind::start, start},
                       .uses = std::vector(side.size(), start),
                       .depth = static_cast<std::uint32_t>(side.size())});
    }
    for (RuleDraft& rule : rules_) {
      definition.productions.push_back(production_of(rule));
      if (options_.builds_tree) rule.info.parts = tree_parts(rule, symbols_);
      rules.push_back(std::move(rule.info));
    }
    return {&sources_,
            std::move(settings_),
            std::move(options_),
            Grammar(std::move(definition)),
            std::move(symbols),
            std::move(rules),
            std::move(code_),
            {},
            values_};
  }

  const SourceSet& sources_;
  const SyntaxTree& tree_;
  const LoweredGrammar& grammar_;
  const Dialect& dialect_;
  Settings& settings_;
  Diagnostics& diagnostics_;
  bool has_syntax_errors_;
  Options options_;
  SymbolTable symbols_;
  ScannerDeclarations scanner_;
  std::optional<LexiconDraft> lexicon_;
  RuleCollector collector_;
  RuleDrafts& rules_;
  NumberedSymbols numbered_;
  UserCode code_;
  ValueRules values_;
  std::vector<Given<SymbolKey>> starts_;
  std::vector<const Declaration*> handlers_;
  std::vector<const Declaration*> error_examples_;
  std::vector<const Declaration*> token_sets_;
  std::vector<const Declaration*> transparent_;
  std::vector<Span> initial_actions_;
};

/// Some compilers refuse an import that nothing uses, and its one use may be in a useless rule.
void keep_useless_actions(Spec& spec) {
  const Usefulness usefulness = find_usefulness(spec.grammar);
  for (const Rule rule : spec.rules.ids()) {
    if (usefulness.useful[rule] || !spec.rules[rule].action) continue;
    RuleInfo& kept = spec.code.useless_actions.emplace_back(spec.rules[rule]);
    // The symbols are about to get other numbers, or none.
    for (Reference& reference : kept.action->references()) {
      const Symbol symbol = std::exchange(reference.symbol, {});
      if (symbol && reference.cast.empty()) reference.cast = spec.symbols[symbol].type;
    }
  }
}

}  // namespace

GrammarAnalysis read_grammar(SourceFile& grammar, const SourceSet& sources, Settings settings,
                             Diagnostics& diagnostics, Monitor& monitor) {
  monitor.begin_phase("syntax");
  const Dialect& dialect =
      settings.dialect != nullptr ? *settings.dialect : language_to_read(grammar, settings).dialect;
  GrammarAnalysis analysis{parse_grammar(grammar, dialect.notation, diagnostics)};
  const bool has_syntax_errors = diagnostics.has_errors();
  const bool keeps_tree = settings.keeps_tree;  // `settings` is about to move into the spec.
  monitor.begin_phase("symbols and rules");
  LoweredGrammar lowered = lower(analysis.tree, diagnostics);
  if (dialect.adjust != nullptr) dialect.adjust(lowered);
  SpecBuilder(sources, analysis.tree, lowered, dialect, settings, diagnostics).build(analysis);
  if (!keeps_tree) analysis.tree = {};
  // A syntax error can cause later errors, so the reader should see the earliest one first.
  if (has_syntax_errors) diagnostics.sort_by_place();
  if (!analysis.spec) return analysis;
  check_coherence(*analysis.spec, diagnostics);
  if (dialect.actions.keeps_useless_actions) keep_useless_actions(*analysis.spec);
  reduce_grammar(*analysis.spec, diagnostics);
  if (!diagnostics.has_errors()) write_out_inline_rules(*analysis.spec, diagnostics);
  if (diagnostics.has_errors()) analysis.spec.reset();
  return analysis;
}

}  // namespace anoa
