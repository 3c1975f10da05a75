#include "emit/go/go_values.hpp"

#include "base/text.hpp"

namespace anoa {

GoValues::GoValues(const Spec& spec, const GoNames& names, Diagnostics& diagnostics)
    : spec_(spec), names_(names), diagnostics_(diagnostics) {
  for (const SymbolInfo& symbol : spec.symbols) note(symbol.type, symbol.span);
  for (const RuleInfo& rule : spec.rules) {
    rule.for_each_reference([&](const Reference& used) { note(used.cast, used.span); });
  }
  for (const auto& [span, code] : spec.code.token_actions) {
    for (const Reference& used : code.references()) note(used.cast, used.span);
  }
}

std::optional<std::string> GoValues::type_of_field(std::string_view name) const {
  for (const Span span : spec_.code.union_members) {
    const std::string_view type = golayout::type_of_field(spec_.sources->text(span), name);
    if (!type.empty()) return std::string(type);
  }
  return std::nullopt;
}

void GoValues::note(std::string_view tag, Span span) {
  if (tag.empty() || fields_.contains(tag)) return;
  std::string type(tag);
  if (spec_.options.values != Options::Values::union_of_types) {
    const std::size_t element = std::min(tag.find_first_not_of("[]*"), tag.size());
    const std::string_view field = tag.substr(element);
    if (element == 0 && !field.starts_with('(')) return;
    const std::optional<std::string> known =
        field.starts_with('(') ? std::string(field) : type_of_field(field);
    if (!known || !names_.defines_values()) {
      diagnostics_.error(
          span, sformat("this needs a value of type <{}>, but %union has no field {}", tag, field));
    }
    type = std::string(tag.substr(0, element)) + known.value_or("");
  }
  fields_[tag] = names_.spell(sformat("yyvalue{}", fields_.size()));
  added_ += sformat("{} {}\n", fields_[tag], type);
}

std::string GoValues::selector(std::string_view tag) const {
  if (tag.empty()) return "";
  const auto added = fields_.find(tag);
  return sformat(".{}", added == fields_.end() ? tag : added->second);
}

std::string GoValues::selector(const Reference& reference, Symbol otherwise) const {
  if (reference.kind == Reference::Kind::location) return ".Location";
  const Symbol symbol = reference.symbol ? reference.symbol : otherwise;
  return selector(reference.cast.empty() && symbol ? spec_.symbols[symbol].type : reference.cast);
}

}  // namespace anoa
