#include "ide/grammar_index.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ide/action_index.hpp"

// NOLINTBEGIN(misc-no-recursion): `kDeepestShorthand` bounds the depth.
namespace anoa {
namespace {

class GrammarIndexer {
  using Kind = Entity::Kind;
  using Names = std::map<std::string_view, EntityId>;

 public:
  GrammarIndexer(const SyntaxTree& tree, const SourceFile& source) : tree_(tree), source_(source) {}

  FileIndex build() && {
    index_.entities[named(index_.symbols, "error")].kind = Kind::token;
    for (const Statement& statement : tree_.statements) {
      if (const auto* declaration = std::get_if<Declaration>(&statement.content))
        add_aliases(*declaration);
    }
    for (const Statement& statement : tree_.statements) {
      const std::span<const Token> tokens = tree_.tokens_in(statement.tokens);
      if (tokens.empty()) continue;
      extent_ = tokens[0].span.through(tokens.back().span);
      index_.blocks.push_back(extent_);
      std::visit([&](const auto& content) { take(content); }, statement.content);
    }
    for (const TokenRange range : tree_.skipped) add_skipped(tree_.tokens_in(range));
    add_regions();
    index_.finish();
    return std::move(index_);
  }

 private:
  EntityId named(Names& names, std::string_view name) {
    const auto [found, is_new] = names.try_emplace(name, EntityId(index_.entities.size()));
    if (is_new) index_.entities.push_back({.name = name});
    return found->second;
  }

  EntityId mention(Names& names, Span span) {
    const EntityId entity = named(names, source_.text(span));
    index_.mentions.push_back({span, entity});
    return entity;
  }

  EntityId mention(const Token& symbol) {
    const bool is_name = symbol.kind == Token::Kind::identifier;
    const Span span = is_name ? symbol.span : source_.span_of(symbol.text);
    const EntityId entity =
        mention(parameters_.contains(symbol.text) ? parameters_ : index_.symbols, span);
    if (is_name) return entity;
    index_.mentions.back().form = Mention::Form::literal;
    if (index_.entities[entity].kind == Kind::undefined) index_.entities[entity].kind = Kind::token;
    return entity;
  }

  /// The first definition counts.
  void define(EntityId id, Kind kind, Span span, Span extent) {
    Entity& entity = index_.entities[id];
    if (entity.definition) return;
    entity.kind = kind;
    entity.definition = span;
    entity.extent = extent;
  }

  /// An alias may be used before it is declared, and `%left` may come before `%token`.
  void add_aliases(const Declaration& declaration) {
    if (declaration.directive != Directive::token && declaration.directive != Directive::external)
      return;
    for (const SymbolEntry& entry : declaration.entries) {
      const EntityId token = named(index_.symbols, entry.symbol.text);
      define(token, Kind::token, entry.symbol.span, entry.symbol.span);
      if (!entry.alias) continue;
      index_.symbols.try_emplace(entry.alias.text, token);
      index_.entities[token].alias = entry.alias.text;
    }
  }

  void take(const auto& /*other*/) {}

  void take(const Declaration& declaration) {
    add_entries(declaration);
    for (const Lexeme& lexeme : declaration.lexemes) add_lexeme(lexeme);
    std::span<const Token> operands = declaration.operands;
    switch (declaration.directive) {
      case Directive::define:
        if (operands[0].text == "api.token.prefix" && operands[1])
          index_.token_prefix =
              operands[1].kind == Token::Kind::code || operands[1].kind == Token::Kind::string
                  ? trim(operands[1].inside())
                  : operands[1].text;
        return;
      case Directive::pattern:
        define(mention(patterns_, operands[0].span), Kind::pattern, operands[0].span,
               declaration.span);
        return add_lexeme({operands[1]});
      case Directive::mode:
        for (const Token& name : operands)
          define(mention(modes_, name.span), Kind::mode, name.span, name.span);
        return;
      case Directive::label:
      case Directive::error: return mention_all(operands.first(operands.size() - 1));
      case Directive::caseless:
      case Directive::destructor:
      case Directive::fallback:
      case Directive::insert:
      case Directive::prec:
      case Directive::prefer:
      case Directive::printer:
      case Directive::start:
      case Directive::transparent: return mention_all(operands);
      default: return;
    }
  }

  void mention_all(std::span<const Token> tokens) {
    for (const Token& token : tokens) {
      if (token.is_symbol()) mention(token);
    }
  }

  void add_entries(const Declaration& declaration) {
    const Directive directive = declaration.directive;
    const bool ranks = directive == Directive::left || directive == Directive::right ||
                       directive == Directive::nonassoc || directive == Directive::precedence;
    index_.level_count += ranks ? 1 : 0;
    for (const SymbolEntry& entry : declaration.entries) {
      const EntityId id = mention(entry.symbol);
      if (entry.alias) mention(entry.alias);
      for (const Lexeme& lexeme : entry.lexemes) add_lexeme(lexeme);
      Entity& entity = index_.entities[id];
      if (entry.tag) entity.type = entry.tag.text;
      if (!ranks) continue;
      entity.associativity = declaration.keyword.text;
      entity.level = index_.level_count;
      define(id, Kind::token, entry.symbol.span, entry.symbol.span);
    }
  }

  void add_lexeme(const Lexeme& lexeme) {
    if (lexeme.push) mention(modes_, lexeme.push.span);
    const std::string_view text = lexeme.pattern ? source_.text(lexeme.pattern.span) : "";
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text[at] == '\\') {
        at +=
            text.substr(at + 1).find('{') == 1 && is_letter(text[at + 1]) ? 2 : 1;  // Also `\p{L}`.
      } else if (text[at] == '{') {
        const std::string_view name =
            text.substr(at + 1, text.find_first_of("{}", at + 1) - at - 1);
        if (is_c_identifier(replace_all(name, "-", "_"))) mention(patterns_, source_.span_of(name));
      }
    }
  }

  void take(const RuleDefinition& definition) {
    for (const Token& parameter : definition.parameters)
      define(mention(parameters_, parameter.span), Kind::parameter, parameter.span, parameter.span);
    const EntityId rule =
        add_group(definition.group,
                  definition.parameters.empty() ? Kind::nonterminal : Kind::rule_with_parameters);
    if (definition.tag) index_.entities[rule].type = definition.tag.text;
    parameters_.clear();
  }

  void take(const RuleGroup& group) { add_group(group, Kind::nonterminal); }

  EntityId add_group(const RuleGroup& group, Kind kind) {
    const Nameable lhs{group.lhs.span, mention(group.lhs), add_label(group.name)};
    define(lhs.symbol, kind, group.lhs.span, extent_);
    for (const Alternative& alternative : group.alternatives) add_alternative(alternative, lhs);
    return lhs.symbol;
  }

  EntityId add_label(const Token& name) {
    if (!name) return {};
    const Span span = source_.span_of(name.text);
    const EntityId label = index_.entities.push_back({Kind::label, name.text, span, span});
    index_.mentions.push_back({span, label});
    return label;
  }

  /// Returns a label within it, by which an action around the group may know its value.
  EntityId add_alternative(const Alternative& alternative, const Nameable& result) {
    std::vector<Nameable> places{result};
    EntityId inner_label;
    for (const Element& element : alternative.elements) {
      places.push_back(add_element(element));
      if (places.back().label) inner_label = places.back().label;
    }
    for (const Declaration& modifier : alternative.modifiers) take(modifier);
    for (std::size_t at = 0; at < alternative.elements.size(); ++at) {
      const Token& code = alternative.elements[at].token;
      if (code.kind != Token::Kind::code && code.kind != Token::Kind::predicate) continue;
      scopes_[code.span] = alternative.span;
      const bool is_last = at + 1 == alternative.elements.size();
      index_action(tree_, source_, code.span, places, is_last ? result : places[at + 1], index_);
    }
    return inner_label;
  }

  Nameable add_element(const Element& element) {
    Nameable place{element.token.span};
    if (element.token.is_symbol()) place.symbol = mention(element.token);
    if (const Shorthand* shorthand = element.shorthand.get()) {
      for (const Element& argument : shorthand->arguments) {
        const Nameable inner = add_element(argument);
        if (shorthand->kind == Shorthand::Kind::suffix) place = inner;
      }
      for (const Alternative& alternative : shorthand->alternatives) {
        if (const EntityId label = add_alternative(alternative, {shorthand->span}))
          place.label = label;
      }
      place.span = shorthand->span;
      place.is_shorthand = true;
    }
    if (element.name) place.label = add_label(element.name);
    return place;
  }

  /// What could not be read is taken for one alternative, in which only names count.
  void add_skipped(std::span<const Token> tokens) {
    std::vector<Nameable> places{{}};
    for (const Token& token : tokens) {
      if (token.is_symbol()) places.push_back({token.span, mention(token)});
      if (token.kind == Token::Kind::code)
        index_action(tree_, source_, token.span, places, {}, index_, /*by_number=*/false);
    }
  }

  void add_regions() {
    for (const Token& token : tree_.tokens) {
      switch (token.kind) {
        case Token::Kind::directive:
        case Token::Kind::separator:
          index_.regions.push_back({token.span, Region::Kind::directive});
          break;
        case Token::Kind::tag: index_.regions.push_back({token.span, Region::Kind::type}); break;
        case Token::Kind::code:
        case Token::Kind::predicate:
        case Token::Kind::prologue:
        case Token::Kind::epilogue:
          index_.regions.push_back({token.span, Region::Kind::code, scopes_[token.span]});
          index_.blocks.push_back(token.span);
          break;
        default: break;
      }
    }
    for (const Trivia& trivia : tree_.trivia) {
      if (trivia.kind != Trivia::Kind::comment) continue;
      index_.regions.push_back({trivia.span, Region::Kind::comment});
      index_.blocks.push_back(trivia.span);
    }
  }

  const SyntaxTree& tree_;
  const SourceFile& source_;
  FileIndex index_;
  Names parameters_;  // Of the `%rule` at hand.
  Names patterns_;
  Names modes_;
  std::map<Span, Span> scopes_;
  Span extent_;  // Of the statement at hand.
};

}  // namespace

FileIndex index_grammar(const SyntaxTree& tree, const SourceFile& source) {
  return GrammarIndexer(tree, source).build();
}

}  // namespace anoa
// NOLINTEND(misc-no-recursion)
