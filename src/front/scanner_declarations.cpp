#include "front/scanner_declarations.hpp"

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "syntax/literal.hpp"

namespace anoa {

ScannerDeclarations::ScannerDeclarations(SymbolTable& symbols, const Dialect& dialect,
                                         std::uint32_t rules_offset, Diagnostics& diagnostics)
    : symbols_(symbols), dialect_(dialect), rules_offset_(rules_offset), diagnostics_(diagnostics) {
  modes_.push_back({.text = "INITIAL"});
}

bool ScannerDeclarations::take(const Declaration& declaration) {
  switch (declaration.directive) {
    case Directive::token:
      for (const SymbolEntry& entry : declaration.entries) {
        const SymbolKey symbol = symbols_.find(entry.symbol);
        if (entry.lexemes.empty()) entries_.push_back({symbol, {}, modes_at(declaration.span)});
        for (const Lexeme& lexeme : entry.lexemes)
          entries_.push_back({symbol, lexeme, modes_at(declaration.span)});
      }
      return true;
    case Directive::skip:
      for (const Lexeme& lexeme : declaration.lexemes)
        entries_.push_back({{}, lexeme, modes_at(declaration.span)});
      return true;
    case Directive::pattern:
      define_pattern(declaration.operands[0], declaration.operands[1]);
      return true;
    case Directive::mode: enter_modes(declaration); break;
    case Directive::external:
      for (const SymbolEntry& entry : declaration.entries)
        externals_.push_back(symbols_.find(entry.symbol));
      break;
    case Directive::caseless:
      for (const Token& name : declaration.operands) {
        caseless_.emplace_back(token_named(name), name.span);
        entries_.push_back({caseless_.back().first, {}, modes_at(declaration.span)});
      }
      break;
    case Directive::fallback:
    case Directive::prefer: add_pairs(declaration); break;
    default: return false;
  }
  keywords_.push_back(declaration.keyword);
  return true;
}

void ScannerDeclarations::refuse_all() const {
  for (const Token& keyword : keywords_) {
    diagnostics_.error(
        keyword.span,
        sformat("{} is for the built-in scanner, which needs a pattern or a %skip", keyword.text));
  }
}

std::vector<Mode> ScannerDeclarations::modes_at(Span span) const {
  return span.begin < rules_offset_ ? current_modes_ : std::vector{kInitialMode};
}

void ScannerDeclarations::enter_modes(const Declaration& declaration) {
  current_modes_.clear();
  for (const Token& name : declaration.operands) {
    const auto known = std::ranges::find(modes_, name.text, &Token::text);
    const Mode mode = known == modes_.end() ? modes_.push_back(name) : Mode(known - modes_.begin());
    if (std::ranges::count(current_modes_, mode) == 0) current_modes_.push_back(mode);
  }
}

void ScannerDeclarations::define_pattern(const Token& name, const Token& pattern) {
  const auto [slot, is_new] =
      definitions_.try_emplace(name.text, PatternText{pattern.inside(), pattern.span.begin + 1});
  if (is_new) return;
  const auto [text, offset] = slot->second;
  diagnostics_.error(name.span, sformat("the pattern {} is already defined", name.text))
      .note(Span::between(offset, offset + text.size()), "defined here");
}

SymbolKey ScannerDeclarations::token_named(const Token& name) {
  const SymbolKey symbol = symbols_.mention(name);
  // A name must still be declared, which catches a slip of the pen.
  if (name.kind != Token::Kind::identifier)
    symbols_.classify(symbol, SymbolDraft::Class::terminal, name.span);
  return symbol;
}

void ScannerDeclarations::add_pairs(const Declaration& declaration) {
  const std::vector<Token>& names = declaration.operands;
  const bool is_fallback = declaration.directive == Directive::fallback;
  if (names.size() < 2) {
    diagnostics_.error(declaration.span,
                       is_fallback
                           ? "%fallback needs a token, and then the keywords that can be one"
                           : "%prefer needs two tokens, the winner first");
  }
  SymbolKey earlier = token_named(names[0]);
  for (const Token& name : std::span(names).subspan(1)) {
    const SymbolKey symbol = token_named(name);
    if (is_fallback) {
      fallbacks_.push_back({symbol, earlier, name.span});
    } else {
      preferences_.push_back({std::exchange(earlier, symbol), symbol, name.span});
    }
  }
}

std::optional<std::string> ScannerDeclarations::text_of(SymbolKey key) const {
  const SymbolDraft& symbol = symbols_[key];
  if (symbol.info.is_character) {
    return dialect_.notation.decode_character != nullptr
               ? utf8_of(static_cast<char32_t>(symbol.character))
               : std::string(1, static_cast<char>(symbol.character));
  }
  const bool is_special = symbols_.representative(key) <= SymbolTable::kUndefined;
  if (is_special || !symbol.name.starts_with('"')) return std::nullopt;
  return decode_literal(symbol.name);
}

/// An entry with no pattern stands for the token's own text, unless the token has a pattern
/// elsewhere.
void ScannerDeclarations::add_literals() {
  std::set<SymbolKey> not_literal;
  for (const SymbolKey key : externals_) not_literal.insert(symbols_.representative(key));
  std::set<SymbolKey> declared;
  std::set<std::pair<SymbolKey, Mode>> with_effects;
  const auto has_effects = [](const Lexeme& lexeme) {
    return lexeme.action || lexeme.pop || lexeme.push;
  };
  for (Entry& entry : entries_) {
    if (!entry.symbol) continue;
    declared.insert(entry.symbol = symbols_.representative(entry.symbol));
    if (entry.lexeme.pattern) not_literal.insert(entry.symbol);
    if (!has_effects(entry.lexeme)) continue;
    for (const Mode mode : entry.modes) with_effects.emplace(entry.symbol, mode);
  }
  for (const Pair& pair : fallbacks_) symbols_[pair.first].used_in_rules = true;
  for (const SymbolKey key : symbols_.all()) {
    const bool is_wanted =
        symbols_[key].symbol_class == SymbolDraft::Class::terminal && symbols_[key].used_in_rules;
    if (is_wanted && !declared.contains(key)) entries_.push_back({key, {}, {kInitialMode}});
  }
  // In each mode, a literal has one rule: the one that has an action or changes the mode, if any.
  std::erase_if(entries_, [&](Entry& entry) {
    if (entry.lexeme.pattern || has_effects(entry.lexeme)) return false;
    std::erase_if(entry.modes,
                  [&](Mode mode) { return !with_effects.emplace(entry.symbol, mode).second; });
    return entry.modes.empty() || not_literal.contains(entry.symbol);
  });
}

Mode ScannerDeclarations::mode_named(const Token& name) const {
  const auto found = std::ranges::find(modes_, name.text, &Token::text);
  if (found != modes_.end()) return Mode(found - modes_.begin());
  std::vector<std::string_view> names;
  for (const Token& mode : modes_) names.push_back(mode.text);
  diagnostics_.error(name.span, sformat("no %mode is called {}", name.text))
      .did_you_mean(closest_match(name.text, names));
  return {};
}

std::optional<TokenRule> ScannerDeclarations::rule_of(const Entry& entry,
                                                      const NumberedSymbols& numbered,
                                                      const Options& options) const {
  const Lexeme& lexeme = entry.lexeme;
  TokenRule rule{
      .span = lexeme.pattern.span, .modes = entry.modes, .pops = static_cast<bool>(lexeme.pop)};
  if (entry.symbol) rule.token = Terminal(numbered.numbers[entry.symbol].index());
  if (lexeme.action) rule.action = lexeme.action.span;
  if (lexeme.push) rule.push = mode_named(lexeme.push);
  if (lexeme.pattern) {
    if (rule.token == kErrorToken)
      diagnostics_.error(rule.span,
                         "the token error has no text; for text that is wrong, use YYUNDEF");
    rule.text = lexeme.pattern.inside();
    return rule;
  }
  const std::optional<std::string> text = text_of(entry.symbol);
  if (!text) return std::nullopt;
  rule.span = symbols_[entry.symbol].info.span;
  rule.text = *text;
  rule.is_literal = true;
  rule.is_caseless = options.has_caseless_literals || symbols_[entry.symbol].is_caseless;
  return rule;
}

void ScannerDeclarations::check_tokens(const LexiconDraft& draft,
                                       const NumberedSymbols& numbered) const {
  IdVector<Terminal, bool> is_matched(numbered.terminal_count);
  IdVector<Terminal, bool> is_literal(numbered.terminal_count);
  IdVector<Mode, bool> is_entered(modes_.size());
  for (const Terminal token : draft.lexicon.externals) is_matched[token] = true;
  for (const TokenRule& rule : draft.lexicon.rules) {
    if (rule.push) is_entered[rule.push] = true;
    if (!rule.token) continue;
    is_matched[rule.token] = true;
    is_literal[rule.token] = is_literal[rule.token] || rule.is_literal;
    const SymbolDraft& symbol = symbols_[numbered.drafts[Grammar::symbol(rule.token)]];
    if (!rule.action && !symbol.info.type.empty() &&
        dialect_.actions.typing != ActionRules::Typing::optional) {
      diagnostics_.warn(Warning::other, rule.span,
                        sformat("{} has the type <{}>, but no action here gives it a value",
                                symbol.name, symbol.info.type));
    }
  }
  for (const Terminal token : is_matched.ids()) {
    const SymbolDraft& symbol = symbols_[numbered.drafts[Grammar::symbol(token)]];
    if (is_matched[token] || !symbol.used_in_rules || token.index() < kBuiltInTerminals) continue;
    diagnostics_.warn(
        Warning::other, symbol.info.span,
        sformat("{} can never be matched: give it a pattern or an alias, or declare it %external",
                symbol.name));
  }
  for (const auto& [key, span] : caseless_) {
    const std::size_t number = numbered.numbers[key].index();
    if (number < numbered.terminal_count && is_literal[Terminal(number)]) continue;
    diagnostics_.error(
        span, "%caseless is for tokens that are their own text; in a pattern, write (?i:...)");
  }
  for (const Mode mode : modes_.ids()) {
    if (mode != kInitialMode && !is_entered[mode])
      diagnostics_.warn(Warning::other, modes_[mode].span,
                        sformat("no %push enters the mode {}", modes_[mode].text));
  }
}

LexiconDraft ScannerDeclarations::draft(const NumberedSymbols& numbered, const Options& options) {
  for (const auto& entry : caseless_) symbols_[entry.first].is_caseless = true;
  add_literals();
  LexiconDraft draft{.lexicon = {.is_utf8 = !options.scans_bytes}, .definitions = definitions_};
  for (const Token& mode : modes_) draft.lexicon.modes.push_back(std::string(mode.text));
  const auto terminal = [&](SymbolKey key) { return Terminal(numbered.numbers[key].index()); };
  for (const Entry& entry : entries_) {
    if (entry.symbol && terminal(entry.symbol).index() >= numbered.terminal_count) continue;
    if (std::optional<TokenRule> rule = rule_of(entry, numbered, options))
      draft.lexicon.rules.push_back(std::move(*rule));
  }
  for (const SymbolKey key : externals_) {
    if (terminal(key).index() < numbered.terminal_count)
      draft.lexicon.externals.push_back(terminal(key));
  }
  const auto add = [&](const std::vector<Pair>& pairs, std::vector<LexiconDraft::Pair>& to) {
    for (const auto& [first, second, span] : pairs) {
      const SymbolKey later = terminal(first) > terminal(second) ? first : second;
      if (terminal(later).index() >= numbered.terminal_count) {
        diagnostics_.error(span, sformat("{} is no token", symbols_[later].name));
      }
      to.push_back({terminal(first), terminal(second), span});
    }
  };
  add(preferences_, draft.preferences);
  add(fallbacks_, draft.fallbacks);
  check_tokens(draft, numbered);
  return draft;
}

}  // namespace anoa
