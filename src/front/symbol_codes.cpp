#include "front/symbol_codes.hpp"

#include <map>
#include <set>

#include "base/text.hpp"

namespace anoa {

IdVector<SymbolCode, Code> assign_symbol_codes(std::span<const Declaration* const> declarations,
                                               SymbolTable& symbols, ReferenceResolver& resolver,
                                               Diagnostics& diagnostics) {
  IdVector<SymbolCode, Code> codes;
  if (declarations.empty()) return codes;
  const auto field_for = [](Directive directive) {
    return directive == Directive::destructor ? &SymbolInfo::destructor : &SymbolInfo::printer;
  };
  std::set<std::string_view> types{"", "*"};
  for (const Draft id : symbols.all()) types.insert(symbols[id].info.type);

  std::map<std::string_view, SymbolInfo> of_types;
  for (const Declaration* declaration : declarations) {
    const SymbolCode code = codes.push_back(resolver.resolve_lone(declaration->operands[0].span));
    for (const Token& target : std::span(declaration->operands).subspan(1)) {
      const bool is_type = target.kind == Token::Kind::tag;
      SymbolInfo& owner = is_type ? of_types[target.text] : symbols[symbols.mention(target)].info;
      if (const SymbolCode earlier =
              std::exchange(owner.*field_for(declaration->directive), code)) {
        diagnostics.error(target.span, sformat("this already has a {}", declaration->keyword.text))
            .note(codes[earlier].span, "given here");
      }
      if (is_type && !types.contains(target.text)) {
        diagnostics.warn(Warning::other, target.span,
                         sformat("no symbol has the type <{}>", target.text));
      }
    }
  }

  for (const Draft id : symbols.all()) {
    SymbolDraft& symbol = symbols[id];
    const bool typed = !symbol.info.type.empty();
    const bool made_by_user = !symbol.info.built_in && !symbol.name.starts_with('$');
    for (const Directive directive : {Directive::destructor, Directive::printer}) {
      SymbolCode& code = symbol.info.*field_for(directive);
      if (!code && typed) code = of_types[symbol.info.type].*field_for(directive);
      if (!code && made_by_user) code = of_types[typed ? "*" : ""].*field_for(directive);
    }
  }
  return codes;
}

}  // namespace anoa
