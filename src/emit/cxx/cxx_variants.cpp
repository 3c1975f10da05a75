#include "emit/cxx/cxx_variants.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace anoa {

Variants::Variants(const Job& job, const CNames& names)
    : job_(job),
      names_(names),
      clear_runs_destructors_(names.value_kind() == ValueKind::variant &&
                              !job.skeleton().is_generalized &&
                              std::ranges::any_of(job.spec.symbols,
                                                  [](const SymbolInfo& symbol) {
                                                    return static_cast<bool>(symbol.destructor);
                                                  })),
      types_(job.grammar().symbol_count()) {
  std::map<std::string_view, Type> known;
  std::vector<std::pair<Type, Symbol>> pairs;
  for (const Symbol symbol : job.grammar().symbols()) {
    const std::string_view spelling = job.spec.symbols[symbol].type;
    if (spelling.empty()) continue;
    Type& type = known[spelling];
    if (!type) type = spellings_.push_back(spelling);
    pairs.emplace_back(types_[symbol] = type, symbol);
  }
  symbols_ = {spellings_.size(), pairs};
}

std::string Variants::alias(Type type) { return sformat("yylr_type_{}", type.index()); }

void Variants::bind(Bindings& bindings) const {
  bindings.flag("clear_runs_destructors", clear_runs_destructors_);
  bindings.writer("variant_rooms", [this](Output& out) {
    out << "        char yynothing;\n";
    for (const Type type : spellings_.ids()) {
      out << "        yyroom_for_< " << spellings_[type] << " > yyroom" << type.index() << ";\n";
    }
  });
  bindings.writer("variant_typedefs", [this](Output& out) {
    for (const Type type : spellings_.ids()) {
      out << "    typedef " << spellings_[type] << ' ' << alias(type) << ";\n";
    }
  });
  bindings.writer("variant_cases", [this](Output& out) { write_cases(out); });
  bindings.writer("token_constructors", [&](Output& out) { write_constructors(out, bindings); });
  bindings.writer("token_makers", [&](Output& out) { write_makers(out, bindings); });
}

void Variants::write_cases(Output& out) const {
  for (const Type type : spellings_.ids()) {
    for (const Symbol symbol : symbols_[type]) {
      out << "        case symbol_kind::" << names_.kind(symbol) << ":\n";
    }
    out << "          yyjob.template yywith<" << alias(type) << "> ();\n          break;\n";
  }
}

void Variants::bind_type(Type type, Bindings& bindings) {
  bindings.text("token.type", type ? alias(type) : "");
}

void Variants::write_constructors(Output& out, Bindings& bindings) const {
  std::map<Type, std::vector<Terminal>> groups;
  for (const Terminal terminal : job_.grammar().terminals()) {
    groups[types_[Grammar::symbol(terminal)]].push_back(terminal);
  }
  for (const auto& [type, terminals] : groups) {
    std::vector<std::string> ranges;
    for (std::size_t first = 0, last = 0; first < terminals.size(); first = ++last) {
      while (last + 1 < terminals.size() && terminals[last + 1] == terminals[last] + 1) ++last;
      ranges.push_back(sformat("({} <= kind_ && kind_ <= {})", terminals[first].index(),
                               terminals[last].index()));
    }
    bind_type(type, bindings);
    bindings.text("token.test", join(ranges, " || "));
    render_skeleton("cxx/token_constructor.hh", bindings, out);
  }
}

void Variants::write_makers(Output& out, Bindings& bindings) const {
  const std::size_t prefix_size = job_.options().token_prefix.value.size();
  for (const Terminal terminal : job_.grammar().terminals()) {
    const std::string enumerator = names_.token(terminal);
    if (enumerator.empty()) continue;
    bind_type(types_[Grammar::symbol(terminal)], bindings);
    bindings.text("token.enumerator", enumerator);
    bindings.text("token.name", enumerator.substr(prefix_size));
    render_skeleton("cxx/make_token.hh", bindings, out);
  }
}

Variants::Type Variants::result_type(Rule rule) const {
  return types_[job_.grammar().symbol(job_.grammar().lhs(rule))];
}

bool Variants::passes_first_value(Rule rule) const {
  const std::span<const Symbol> rhs = job_.grammar().rhs(rule);
  return !job_.spec.rules[rule].action && !rhs.empty() && types_[rhs[0]] == result_type(rule);
}

RuleStyle Variants::rule_style() const {
  return {.needs_case =
              [this](Rule rule) {
                if (clear_runs_destructors_) return true;
                const bool is_chain = job_.grammar().length(rule) == 1;
                return is_chain ? !passes_first_value(rule)
                                : passes_first_value(rule) && result_type(rule);
              },
          .prepare = [this](Output& out, Rule rule) { prepare(out, rule); },
          .conclude = [this](Output& out, Rule rule) { conclude(out, rule); }};
}

void Variants::prepare(Output& out, Rule rule) const {
  const Type type = result_type(rule);
  const Symbol lhs = job_.grammar().symbol(job_.grammar().lhs(rule));
  if (type) out << " yylr_typed<" << alias(type) << ">::yycreate (yylhs, " << lhs.index() << ");";
  if (!type && clear_runs_destructors_)
    out << " yylhs.kind_ = symbol_kind::" << names_.kind(lhs) << ';';
  if (!type || !passes_first_value(rule)) return;
  const bool moves = !clear_runs_destructors_ || job_.options().moves_values;
  out << " yylhs.value.as<" << alias(type) << "> () = " << (moves ? "YY_MOVE " : "") << "(yyvsp["
      << 1 - static_cast<int>(job_.grammar().length(rule)) << "].value.as<" << alias(type)
      << "> ());";
}

/// The types are known here, so that no switch on kinds is needed. A symbol that has no type may
/// keep its kind, which then destroys nothing.
void Variants::conclude(Output& out, Rule rule) const {
  const std::span<const Symbol> rhs = job_.grammar().rhs(rule);
  const auto length = static_cast<int>(rhs.size());
  if (clear_runs_destructors_) {
    out << " if (yylr_next != 0) { goto yyreduced; }";
    return;
  }
  out << " YYLR_SETTLE (" << length << ");";
  for (int position = length; position > 0; --position) {
    if (const Type type = types_[rhs[position - 1]]) {
      out << " yylr_typed<" << alias(type) << ">::yyclear (yyvsp[" << position - length << "]);";
    }
  }
  if (const Type type = result_type(rule)) {
    out << " yylr_typed<" << alias(type) << ">::yymove (yyvsp[" << 1 - length << "], yylhs);";
  }
}

}  // namespace anoa
