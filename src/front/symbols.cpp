#include "front/symbols.hpp"

#include <algorithm>
#include <climits>

#include "base/text.hpp"
#include "syntax/literal.hpp"

namespace anoa {
namespace {

using Class = SymbolDraft::Class;

std::optional<Associativity> associativity_of(Directive directive) {
  switch (directive) {
    case Directive::left: return Associativity::left;
    case Directive::right: return Associativity::right;
    case Directive::nonassoc: return Associativity::nonassoc;
    case Directive::precedence: return Associativity::unspecified;
    default: return std::nullopt;
  }
}

}  // namespace

SymbolTable::SymbolTable(const Dialect& dialect, bool has_scanner, Diagnostics& diagnostics)
    : rules_(dialect.symbols),
      has_wide_characters_(dialect.notation.decode_character != nullptr),
      has_scanner_(has_scanner),
      diagnostics_(diagnostics) {
  const auto add = [&](std::string_view identifier, std::string_view name, Class symbol_class) {
    const SymbolKey id =
        drafts_.push_back({{.identifier = identifier, .built_in = true}, name, symbol_class});
    if (!identifier.empty()) by_name_[identifier] = id;
  };
  add("YYEOF", "$end", Class::terminal);
  add("YYerror", "error", Class::terminal);
  add("YYUNDEF", "$undefined", Class::terminal);
  add("", "$accept", Class::nonterminal);
  by_name_["error"] = kError;
  drafts_[kEnd].info.code = 0;
  if (!rules_.end_name.empty()) by_name_[rules_.end_name] = kEnd;
  if (!rules_.undefined_name.empty()) by_name_[rules_.undefined_name] = kUndefined;
}

void SymbolTable::release_reserved_name(std::string_view name) {
  for (const SymbolKey id : {kEnd, kError, kUndefined}) {
    if (drafts_[id].info.identifier != name) continue;
    by_name_.erase(name);
    drafts_[id].info.identifier = {};
  }
}

SymbolKey SymbolTable::representative(SymbolKey id) const {
  while (drafts_[id].merged_into) id = drafts_[id].merged_into;
  return id;
}

std::vector<SymbolKey> SymbolTable::all() const {
  std::vector<SymbolKey> ids;
  for (const SymbolKey id : drafts_.ids()) {
    if (!drafts_[id].merged_into) ids.push_back(id);
  }
  return ids;
}

SymbolKey SymbolTable::find(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? SymbolKey() : found->second;
}

SymbolKey SymbolTable::find(const Token& token) const {
  return token.kind == Token::Kind::character ? find(proper_name(token)) : find(token.text);
}

std::string SymbolTable::proper_name(const Token& character) const {
  return !has_wide_characters_ || character.value <= SCHAR_MAX
             ? spell_character(static_cast<unsigned char>(character.value))
             : sformat("'\\U{:08x}'", character.value);
}

SymbolKey SymbolTable::define_by_rule(const Token& token) {
  const SymbolKey id = mention(token);
  SymbolDraft& symbol = (*this)[id];
  if (std::exchange(symbol.has_rules, true)) return id;
  classify(id, Class::nonterminal, token.span);
  if (symbol.symbol_class == Class::nonterminal) symbol.info.span = token.span;
  symbol.rank = next_rank_++;
  return id;
}

void SymbolTable::give_midrule_value(SymbolKey id) {
  SymbolDraft& symbol = (*this)[id];
  symbol.is_midrule_with_value = true;
  symbol.name = names_.emplace_back(sformat("@{}", symbol.midrule_number));
}

SymbolKey SymbolTable::mention(const Token& token) {
  const bool is_character = token.kind == Token::Kind::character;
  const bool is_identifier = token.kind == Token::Kind::identifier;
  std::string_view name = token.text;
  if (is_character) {
    std::string proper = proper_name(token);
    if (proper != name) name = names_.emplace_back(std::move(proper));
  } else if (!is_identifier) {
    diagnostics_.warn(Warning::yacc, token.span, "POSIX yacc has no string tokens");
  }
  const auto [slot, is_new] = by_name_.try_emplace(name, SymbolKey(drafts_.size()));
  if (!is_new) return representative(slot->second);

  if (is_character && (rules_.keeps_spelling_of_characters || name.starts_with("'\\U")))
    name = token.text;
  if (is_identifier && name.find('-') != std::string_view::npos) {
    diagnostics_.warn(Warning::yacc, token.span, "POSIX yacc allows no '-' in names");
  }
  return drafts_.push_back({.info = {.identifier = is_identifier ? name : "",
                                     .span = token.span,
                                     .code = is_character ? token.value : -1,
                                     .is_character = is_character},
                            .name = name,
                            .symbol_class = is_identifier ? Class::unknown : Class::terminal,
                            .rank = next_rank_++,
                            .character = token.value});
}

SymbolKey SymbolTable::invent(std::string name, Class symbol_class, Span span) {
  return drafts_.push_back({.info = {.span = span},
                            .name = names_.emplace_back(std::move(name)),
                            .symbol_class = symbol_class,
                            .rank = next_rank_++});
}

void SymbolTable::classify(SymbolKey id, Class symbol_class, Span span) {
  SymbolDraft& symbol = (*this)[id];
  if (symbol.symbol_class == Class::unknown) symbol.symbol_class = symbol_class;
  if (symbol.symbol_class == symbol_class) return;
  const bool is_token = symbol.symbol_class == Class::terminal;
  Diagnostic& error = diagnostics_.error(
      span, sformat("{} is a {}, and is used here as a {}", symbol.name,
                    is_token ? "token" : "nonterminal", is_token ? "nonterminal" : "token"));
  if (symbol.info.span.in_text() && symbol.info.span != span) {
    error.note(symbol.info.span, "defined here");
  }
}

void SymbolTable::declare(const Declaration& declaration) {
  if (associativity_of(declaration.directive)) ++precedence_levels_;
  for (const SymbolEntry& entry : declaration.entries) declare_entry(declaration, entry);
}

void SymbolTable::declare_entry(const Declaration& declaration, const SymbolEntry& entry) {
  const SymbolKey id = mention(entry.symbol);
  const Span span = entry.symbol.span;
  const Directive directive = declaration.directive;
  if (directive != Directive::type) {
    classify(id, directive == Directive::nterm ? Class::nonterminal : Class::terminal, span);
  } else if ((*this)[id].symbol_class == Class::terminal) {
    diagnostics_.warn(Warning::yacc, span, "in POSIX yacc, %type is for nonterminals only");
  }
  const bool is_repeated = has_scanner_ && directive == Directive::token && (*this)[id].declaration;
  if (!is_repeated && (directive == Directive::token || directive == Directive::nterm ||
                       directive == Directive::external)) {
    SymbolDraft& symbol = (*this)[id];
    if (symbol.declaration) {
      diagnostics_.warn(Warning::other, span, sformat("{} is declared twice", entry.symbol.text))
          .note(*symbol.declaration, "the first time");
    } else {
      symbol.declaration = symbol.info.span = span;
      if (!rules_.numbers_by_first_mention) symbol.rank = next_rank_++;
    }
  }
  if (entry.tag && !(is_repeated && (*this)[id].info.type == entry.tag.text))
    set_type(id, entry.tag);
  if (const std::optional<Associativity> associativity = associativity_of(directive)) {
    set_precedence(id, {precedence_levels_, *associativity}, span);
  }
  if (directive == Directive::nterm && (entry.code || entry.alias)) {
    diagnostics_.error((entry.code ? entry.code : entry.alias).span,
                       "a nonterminal has no code and no alias");
    return;
  }
  if (entry.code) set_code(id, entry.code);
  if (entry.alias) set_alias(id, entry.alias);
}

void SymbolTable::set_type(SymbolKey id, const Token& tag) {
  SymbolDraft& symbol = (*this)[id];
  has_types_ = true;
  if (!symbol.info.type.empty() &&
      !(rules_.allows_same_type_twice && symbol.info.type == tag.text)) {
    diagnostics_.error(tag.span, sformat("{} already has a type", symbol.name))
        .note(symbol.type_span, "given here");
    return;
  }
  symbol.info.type = tag.text;
  symbol.type_span = tag.span;
}

Diagnostic& SymbolTable::tolerate_if(bool tolerated, Span span, std::string message) {
  return tolerated ? diagnostics_.always_warn(span, std::move(message))
                   : diagnostics_.error(span, std::move(message));
}

void SymbolTable::set_precedence(SymbolKey id, Precedence precedence, Span span) {
  SymbolDraft& symbol = (*this)[id];
  if (symbol.precedence.level != 0) {
    // A dialect may see two tokens with one code in '+' and "+", each with a precedence.
    const bool tolerated = rules_.tolerates_redeclaration && symbol.info.is_character;
    tolerate_if(tolerated, span, sformat("{} already has a precedence", symbol.name))
        .note(symbol.info.precedence_span, "given here");
    if (!tolerated) return;
  }
  symbol.precedence = precedence;
  symbol.info.precedence_span = span;
}

void SymbolTable::set_code(SymbolKey id, const Token& code) {
  SymbolDraft& symbol = (*this)[id];
  const bool may_change = rules_.tolerates_redeclaration && representative(id) != kEnd;
  if (symbol.info.code >= 0 && symbol.info.code != code.value && !may_change) {
    diagnostics_.error(code.span,
                       sformat("{} already has the code {}", symbol.name, symbol.info.code));
  } else if (code.value == INT32_MAX) {
    diagnostics_.error(code.span, "this token code is too large");
  } else {
    symbol.info.code = code.value;
    if (code.value != 0 || !drafts_[kEnd].info.built_in || representative(id) == kEnd) return;
    // The user's own name for the end of input takes the place of YYEOF.
    release_reserved_name("YYEOF");
    drafts_[kEnd] = symbol;
    symbol.merged_into = kEnd;
  }
}

void SymbolTable::set_alias(SymbolKey id, const Token& alias) {
  id = representative(id);
  const SymbolKey other = mention(alias);
  if (other == id) return;
  if (drafts_[id].has_alias) {
    diagnostics_.warn(Warning::other, alias.span,
                      sformat("this token already has the alias {}", drafts_[id].name));
  } else if (drafts_[other].has_alias) {
    diagnostics_.warn(Warning::other, alias.span, sformat("{} is already an alias", alias.text))
        .note(drafts_[other].info.span, "of this token");
  } else {
    merge(other, id);
    drafts_[id].info.translatable = alias.kind == Token::Kind::translatable_string;
  }
}

void SymbolTable::merge(SymbolKey from, SymbolKey into) {
  const SymbolDraft alias = drafts_[from];
  drafts_[from].merged_into = into;
  SymbolDraft& symbol = drafts_[into];
  symbol.name = alias.name;
  symbol.has_alias = true;
  symbol.rank = std::min(symbol.rank, alias.rank);
  symbol.used_in_rules = symbol.used_in_rules || alias.used_in_rules;
  if (!alias.info.type.empty()) set_type(into, {.span = alias.type_span, .text = alias.info.type});
  if (alias.precedence.level != 0) {
    set_precedence(into, alias.precedence, alias.info.precedence_span);
  }
}

void SymbolTable::check_defined() {
  std::vector<std::string_view> defined;
  for (const SymbolDraft& symbol : drafts_) {
    if (symbol.symbol_class != Class::unknown && !symbol.info.built_in) {
      defined.push_back(symbol.info.identifier);
    }
  }
  std::size_t guesses_left = 100;  // Each looks at every name.
  for (const SymbolKey id : all()) {
    SymbolDraft& symbol = drafts_[id];
    if (symbol.name.starts_with('"') && !symbol.has_alias && !symbol.info.is_shorthand &&
        !has_scanner_) {
      diagnostics_.warn(Warning::dangling_alias, symbol.info.span,
                        sformat("{} is the alias of no token", symbol.name));
    }
    if (symbol.symbol_class != Class::unknown) continue;
    symbol.symbol_class = Class::nonterminal;
    if (symbol.is_in_skipped_text) continue;
    const std::string message =
        sformat("{} is not declared as a token and has no rules", symbol.name);
    Diagnostic& report = symbol.used_in_rules
                             ? diagnostics_.error(symbol.info.span, message)
                             : diagnostics_.warn(Warning::other, symbol.info.span, message);
    if (guesses_left == 0) continue;
    --guesses_left;
    report.suggestion = closest_match(symbol.name, defined);
    report.did_you_mean(report.suggestion);
  }
}

NumberedSymbols SymbolTable::number(const Variables& variables) {
  check_defined();
  std::vector<SymbolKey> order = all();
  std::ranges::stable_sort(order, {}, [&](SymbolKey id) {
    const SymbolDraft& symbol = drafts_[id];
    return std::tuple(symbol.symbol_class, std::min(id, kAcceptKey + 1),
                      symbol.symbol_class == Class::nonterminal && !symbol.has_rules, symbol.rank);
  });
  NumberedSymbols numbered{.numbers = IdVector<SymbolKey, Symbol>(drafts_.size())};
  for (const SymbolKey id : order) {
    numbered.numbers[id] = numbered.drafts.push_back(id);
    if (drafts_[id].symbol_class == Class::terminal) ++numbered.terminal_count;
  }
  for (const SymbolKey id : drafts_.ids())
    numbered.numbers[id] = numbered.numbers[representative(id)];

  if (rules_.first_named_code) assign_codes_to_names(numbered);
  if (!variables.flag("api.token.raw")) {
    assign_codes(numbered);
    return numbered;
  }
  for (const Symbol number : IdRange<Symbol>(numbered.terminal_count)) {
    SymbolInfo& info = drafts_[numbered.drafts[number]].info;
    info.code = static_cast<std::int32_t>(number.index());
    if (!info.is_character) continue;
    diagnostics_.error(info.span, "with api.token.raw, a character cannot be a token")
        .note(variables.find("api.token.raw")->span, "defined here");
  }
  return numbered;
}

void SymbolTable::assign_codes_to_names(const NumberedSymbols& numbered) {
  std::int32_t next = *rules_.first_named_code;
  for (const Symbol number : IdRange<Symbol>(numbered.terminal_count)) {
    SymbolInfo& info = drafts_[numbered.drafts[number]].info;
    if (info.is_character || number == Grammar::symbol(kEndOfInput)) continue;
    if (info.code < 0) info.code = next;
    ++next;
  }
}

void SymbolTable::assign_codes(const NumberedSymbols& numbered) {
  const std::int32_t error_code = rules_.error_code;
  std::unordered_map<std::int32_t, SymbolKey> owners;
  std::int32_t highest = error_code;
  for (const Symbol number : IdRange<Symbol>(numbered.terminal_count)) {
    const SymbolDraft& symbol = drafts_[numbered.drafts[number]];
    if (symbol.info.code < 0) continue;
    highest = std::max(highest, symbol.info.code);
    const auto [owner, is_new] = owners.try_emplace(symbol.info.code, numbered.drafts[number]);
    if (is_new) continue;
    const SymbolDraft& rival = drafts_[owner->second];
    tolerate_if(
        rules_.tolerates_redeclaration, symbol.info.span,
        sformat("{} has the code {}, and so has {}", symbol.name, symbol.info.code, rival.name))
        .note(rival.info.span, "declared here");
  }
  if (drafts_[kError].info.code < 0 && !owners.contains(error_code)) {
    drafts_[kError].info.code = error_code;
  }
  for (const Symbol number : IdRange<Symbol>(numbered.terminal_count)) {
    SymbolDraft& symbol = drafts_[numbered.drafts[number]];
    if (symbol.info.code >= 0) continue;
    if (highest == INT32_MAX) {
      diagnostics_.error(symbol.info.span, sformat("no token code is left for {}", symbol.name));
      return;
    }
    symbol.info.code = ++highest;
  }
}

}  // namespace anoa
