#include "emit/c_family/c_names.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "emit/symbol_names.hpp"

namespace anoa {
namespace {

ValueKind value_kind_of(const Spec& spec) {
  if (!spec.code.union_members.empty()) return ValueKind::directive;
  switch (spec.options.values) {
    case Options::Values::code: return ValueKind::custom;
    case Options::Values::union_of_types: return ValueKind::typed_union;
    case Options::Values::variant: return ValueKind::variant;
    case Options::Values::declared: return ValueKind::none;
    case Options::Values::unspecified: break;
  }
  const auto typed = [](const SymbolInfo& symbol) { return !symbol.type.empty(); };
  return std::ranges::any_of(spec.symbols, typed) ? ValueKind::none : ValueKind::integer;
}

}  // namespace

CNames::CNames(const Job& job, Flavor flavor)
    : job_(job),
      flavor_(flavor),
      type_prefix_(job.options().prefix.value),
      token_prefix_(job.options().token_prefix.value),
      value_kind_(value_kind_of(job.spec)) {
  const Settings& settings = job.settings();
  function_prefix_ = settings.name_prefix ? settings.name_prefix->value : type_prefix_;
  kind_prefix_ = flavor == Flavor::c ? "YYSYMBOL_" : "S_";
  if (const Options::Text& given = job.options().symbol_prefix) kind_prefix_ = given->value;
  kinds_.reserve(job.grammar().symbol_count());
  for (const Symbol symbol : job.grammar().symbols()) {
    kinds_.push_back(kind_prefix_ + kind_stem(job.spec, symbol));
  }
}

std::string CNames::token(Terminal terminal) const {
  const SymbolInfo& info = job_.spec.info(terminal);
  const std::string& name = job_.grammar().name(terminal);
  if (info.built_in) {
    return token_prefix_ + to_upper(type_prefix_).append(info.identifier.substr(2));
  }
  if (has_identifier(info)) return token_prefix_ + std::string(info.identifier);
  return name.starts_with("YY_PARSE_") && is_c_identifier(name) ? token_prefix_ + name : "";
}

std::string CNames::empty_token() const { return token_prefix_ + to_upper(type_prefix_) + "EMPTY"; }

std::string CNames::member(Symbol symbol) const {
  const SymbolInfo& info = job_.spec.symbols[symbol];
  return has_identifier(info) ? token_prefix_ + std::string(info.identifier)
                              : sformat("yykind_{}", symbol.index());
}

std::string CNames::guard(std::string_view path) const {
  return to_upper(sformat("YY_{}_INCLUDED",
                          squeezed(sformat("{}_{}", function_prefix_, job_.names.shown(path)))));
}

void CNames::write_value(Output& out, std::string_view whole, const Reference& reference) const {
  std::string_view type = reference.cast;
  if (type.empty() && reference.symbol) type = job_.spec.symbols[reference.symbol].type;
  if (type.empty()) {
    out << '(' << whole << ')';
  } else if (value_kind_ == ValueKind::variant) {
    out << whole << ".as< " << type << " > ()";
  } else if (value_kind_ != ValueKind::typed_union) {
    out << '(' << whole << '.' << type << ')';
  } else if (reference.cast.empty()) {
    out << '(' << whole << '.' << member(reference.symbol) << ')';
  } else if (flavor_ == Flavor::cxx) {
    out << "(*static_cast< " << type << " *> (yylr_address_of (" << whole << ")))";
  } else {
    out << "(*(" << type << " *) &" << whole << ')';
  }
}

std::string comment_text(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    const char last = safe.empty() ? '\0' : safe.back();
    if ((c == '/' && last == '*') || (c == '*' && last == '/') || (c == '?' && last == '?')) {
      safe += '\\';
    }
    safe += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
  }
  return safe;
}

}  // namespace anoa
