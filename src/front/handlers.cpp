#include "front/handlers.hpp"

#include <map>
#include <set>

#include "base/text.hpp"

namespace anoa {
namespace {

using ByType = std::map<std::string_view, SymbolInfo>;
using TypesUsed = std::set<std::pair<Directive, std::string_view>>;

Handler& handler_of(SymbolInfo& owner, Directive directive) {
  if (directive == Directive::insert) return owner.inserter;
  return directive == Directive::destructor ? owner.destructor : owner.printer;
}

/// A symbol with no handler of its own takes that of its type, or else that of `<*>` or `<>`.
TypesUsed inherit_from_types(SymbolTable& symbols, ByType& of_types) {
  TypesUsed used;
  for (const SymbolKey id : symbols.all()) {
    SymbolDraft& symbol = symbols[id];
    const bool typed = !symbol.info.type.empty();
    const bool made_by_user = !symbol.info.built_in && !symbol.is_container &&
                              (symbol.midrule_number == 0 || symbol.is_midrule_with_value);
    for (const Directive directive :
         {Directive::destructor, Directive::printer, Directive::insert}) {
      if (directive == Directive::insert && symbol.has_rules) continue;
      Handler& code = handler_of(symbol.info, directive);
      const auto take_from = [&](std::string_view type) {
        code = handler_of(of_types[type], directive);
        used.emplace(directive, type);
      };
      if (!code && typed) take_from(symbol.info.type);
      if (!code && made_by_user) take_from(typed ? "*" : "");
    }
  }
  return used;
}

}  // namespace

IdVector<Handler, Code> assign_handlers(std::span<const Declaration* const> declarations,
                                        SymbolTable& symbols, ReferenceResolver& resolver,
                                        Diagnostics& diagnostics) {
  IdVector<Handler, Code> codes;
  if (declarations.empty()) return codes;
  ByType of_types;
  for (const Declaration* declaration : declarations) {
    const Handler code = codes.push_back(resolver.resolve_lone(declaration->operands[0].span));
    for (const Token& target : std::span(declaration->operands).subspan(1)) {
      const bool is_type = target.kind == Token::Kind::tag;
      SymbolInfo& owner = is_type ? of_types[target.text] : symbols[symbols.mention(target)].info;
      if (declaration->directive == Directive::insert && !is_type &&
          symbols[symbols.mention(target)].has_rules)
        diagnostics.error(target.span,
                          sformat("only tokens are inserted, and {} is none", target.text));
      if (const Handler earlier = std::exchange(handler_of(owner, declaration->directive), code)) {
        diagnostics.error(target.span, sformat("this already has a {}", declaration->keyword.text))
            .note(codes[earlier].span, "given here");
      }
    }
  }

  const TypesUsed used = inherit_from_types(symbols, of_types);
  for (const Declaration* declaration : declarations) {
    for (const Token& target : std::span(declaration->operands).subspan(1)) {
      if (target.kind != Token::Kind::tag || used.contains({declaration->directive, target.text})) {
        continue;
      }
      diagnostics.warn(
          Warning::other, target.span,
          sformat("no symbol gets its {} from <{}>", declaration->keyword.text, target.text));
    }
  }
  return codes;
}

}  // namespace anoa
