#include "emit/rust/rust_values.hpp"

#include "base/text.hpp"
#include "emit/rust/rust_syntax.hpp"

namespace anoa {

RustValues::RustValues(const Spec& spec) : spec_(spec) {
  const auto note = [&](std::string_view type) {
    if (!type.empty()) variants_.try_emplace(type, variants_.size());
  };
  for (const SymbolInfo& symbol : spec.symbols) note(symbol.type);
  for (const RuleInfo& rule : spec.rules)
    rule.for_each_reference([&](const Reference& used) { note(used.cast); });
}

std::string_view RustValues::type_of(const Reference& reference) const {
  return reference.cast.empty() && reference.symbol ? spec_.symbols[reference.symbol].type
                                                    : reference.cast;
}

std::string RustValues::wrapped(std::string_view type, std::string_view inside) const {
  return type.empty() ? "YyValue::NONE" : sformat("YyValue::V{}({})", variants_.at(type), inside);
}

void RustValues::bind(Bindings& bindings, Diagnostics& diagnostics) const {
  const auto bind_lines = [&](std::string_view name, std::string lines) {
    bindings.writer(name, [lines = std::move(lines)](Output& out) { out << lines; });
  };
  std::string values;
  for (const auto& [type, number] : variants_) values += sformat("    V{}({}),\n", number, type);
  bind_lines("value_variants", std::move(values));

  std::string variants;
  std::string parts;
  std::set<std::string> taken{"YyOther", "literal"};
  for (const Terminal token : spec_.grammar.terminals()) {
    const SymbolInfo& info = spec_.info(token);
    if (info.built_in || info.identifier.empty() || token == kErrorToken) continue;
    const std::string name =
        rust_name(sformat("{}{}", trim(spec_.options.token_prefix.value), info.identifier));
    if (!is_c_identifier(name) || !taken.insert(name).second)
      diagnostics.error(info.span,
                        sformat("in Rust, this token cannot be Token::{}; rename it", name));
    const bool has_value = !info.type.empty();
    variants += sformat("    {}{},\n", name, has_value ? sformat("({})", info.type) : "");
    parts += sformat("            Self::{}{} => ({}, {}),\n", name, has_value ? "(yyvalue)" : "",
                     token.index(), wrapped(info.type, "yyvalue"));
  }
  bind_lines("token_variants", std::move(variants));
  bind_lines("token_parts", std::move(parts));

  const std::string_view start = spec_.symbols[spec_.grammar.rhs(Rule(0))[0]].type;
  bindings.text("start_type", start.empty() ? "()" : start);
  bindings.text("start_pattern", start.empty() ? "_" : wrapped(start, "yyvalue"));
  bindings.text("start_value", start.empty() ? "()" : "yyvalue");
}

}  // namespace anoa
