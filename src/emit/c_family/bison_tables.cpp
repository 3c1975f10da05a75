#include "emit/c_family/bison_tables.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "emit/c_family/c_code.hpp"
#include "pack/bison_layout.hpp"

namespace anoa {
namespace {

/// These mean what they do in Bison's parser only if the tables are there.
constexpr auto kTableNames = std::to_array<std::string_view>(
    {"YYLAST", "YYPACT_NINF", "YYTABLE_NINF", "YY_ACCESSING_SYMBOL", "yycheck", "yydefact",
     "yydefgoto", "yypact", "yypact_value_is_default", "yypgoto", "yyr1", "yyr2", "yyrline", "yyss",
     "yyssp", "yystate", "yystos", "yytable", "yytable_value_is_error"});

/// A source file that the grammar includes is code of its own, which may name a table.
bool includes_source(const Spec& spec) {
  return std::ranges::any_of(outline_code(*spec.sources, code_before_parser(spec.code)).includes,
                             [](const std::string& path) { return path.ends_with(".c"); });
}

bool wants_tables(const Job& job, std::span<const std::string_view> used) {
  if (const std::optional<bool> given = job.options().has_bison_tables) return *given;
  return std::ranges::find_first_of(used, kTableNames) != used.end() || includes_source(job.spec);
}

void bind_signed(std::string_view name, BisonLayout::Numbers values, Bindings& bindings) {
  constexpr std::size_t kPerLine = 16;
  const auto [lowest, highest] = std::ranges::minmax(values);
  bindings.text(sformat("bison.{}.type", name),
                lowest < -INT16_MAX || highest > INT16_MAX ? "int" : "short");
  bindings.number(sformat("bison.{}.size", name), values.size());
  bindings.writer(sformat("bison.{}", name), [values = std::move(values)](Output& out) {
    for (std::size_t at = 0; at < values.size(); ++at) {
      const bool ends_line = (at + 1) % kPerLine == 0 || at + 1 == values.size();
      out << (at % kPerLine == 0 ? "  " : " ") << values[at] << (ends_line ? ",\n" : ",");
    }
  });
}

void bind_layout(const Job& job, Bindings& bindings) {
  BisonLayout layout = bison_layout(job.grammar(), job.packed);
  bindings.text("bison.no_row", std::to_string(BisonLayout::kNoEntries));
  bindings.text("bison.error", std::to_string(layout.error));
  bind_signed("rows", std::move(layout.rows), bindings);
  bind_signed("default_rules", std::move(layout.default_rules), bindings);
  bind_signed("columns", std::move(layout.columns), bindings);
  bind_signed("default_gotos", std::move(layout.default_gotos), bindings);
  bind_signed("table", std::move(layout.table), bindings);
  bind_signed("check", std::move(layout.check), bindings);
}

void bind_rules_and_states(const Job& job, Bindings& bindings) {
  const Grammar& grammar = job.grammar();
  const auto by_rule = [&](std::string_view name, const auto& of_rule) {
    BisonLayout::Numbers values{0};
    for (const Rule rule : grammar.rules()) {
      values.push_back(static_cast<std::int32_t>(of_rule(rule)));
    }
    bind_signed(name, std::move(values), bindings);
  };
  by_rule("left_sides", [&](Rule rule) { return grammar.symbol(grammar.lhs(rule)).index(); });
  by_rule("lengths", [&](Rule rule) { return grammar.length(rule); });
  by_rule("lines",
          [&](Rule rule) { return job.spec.sources->line_of(job.spec.rules[rule].span).number; });
  BisonLayout::Numbers symbols;
  for (const StateCode code : job.packed.codes) {
    const Symbol symbol = job.packed.accessing_symbols[code];
    symbols.push_back(symbol ? static_cast<std::int32_t>(symbol.index()) : 0);
  }
  bind_signed("state_symbols", std::move(symbols), bindings);
}

}  // namespace

void bind_bison_tables(const Job& job, Flavor flavor, const TableStyle& style, Bindings& bindings) {
  const std::vector<std::string_view> used = yy_names_used(job.spec);
  const bool has_tables = flavor == Flavor::c && wants_tables(job, used);
  bindings.flag("bison_tables", has_tables);
  bindings.flag("names_rule", has_tables || std::ranges::binary_search(used, "yyn"));
  const State accepting = job.packed.states[job.packed.first_accepting_slot];
  bindings.number("final_state", accepting ? accepting.index() : 0);
  if (!has_tables) return;
  bind_array("state_codes", {job.packed.codes.begin(), job.packed.codes.end()}, style, bindings);
  bind_layout(job, bindings);
  bind_rules_and_states(job, bindings);
}

}  // namespace anoa
