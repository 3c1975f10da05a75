#include "emit/tables.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace anoa {
namespace {

using Numbers = std::vector<std::uint32_t>;

std::int32_t dense_limit(const Spec& spec) {
  return static_cast<std::int32_t>(4096 + (4 * spec.grammar.terminal_count()));
}

Numbers translation(const Spec& spec) {
  Numbers kinds;
  for (const Terminal terminal : spec.grammar.terminals()) {
    const std::int32_t code = spec.info(terminal).code;
    if (code > dense_limit(spec)) continue;
    kinds.resize(std::max<std::size_t>(kinds.size(), code + 1), kUndefinedToken.index());
    kinds[code] = terminal.index();
  }
  return kinds;
}

/// A value below `code_count` is the one target. Otherwise the target from `code` is at
/// `value + code - 2 * code_count` in `gotos`.
Numbers columns(const PackedTable& packed) {
  Numbers values;
  for (const PackedTable::Column& column : packed.columns) {
    values.push_back(column.has_one_target ? column.target
                                           : column.offset + (2 * packed.code_count));
  }
  return values;
}

void append_entries(const PackedTable& packed, Numbers& values) {
  values.reserve(values.size() + (2 * packed.entries.size()));
  for (const PackedTable::Entry entry : packed.entries) {
    values.push_back(entry.terminal);
    values.push_back(entry.action);
  }
}

class TableBinder {
 public:
  TableBinder(const Job& job, const TableStyle& style, Bindings& bindings)
      : job_(job),
        grammar_(job.grammar()),
        packed_(job.packed),
        style_(style),
        bindings_(bindings) {}

  void bind() {
    bind_counts();
    bindings_.flag("has_grid", !packed_.grid.empty());
    bindings_.number("grid_width", packed_.grid_width);
    array("grid", packed_.grid);
    array("translation", translation(job_.spec));
    array("columns", columns(packed_));
    array("gotos", packed_.gotos);
    by_slot("slot_symbols", [&](Rule rule) { return grammar_.symbol(grammar_.lhs(rule)).index(); });
    by_slot("slot_lengths", [&](Rule rule) { return grammar_.length(rule); });
    by_slot("slot_rules", [&](Rule rule) { return rule.index(); });
    by_slot("slot_lines", [&](Rule rule) {
      return job_.spec.sources->line_of(job_.spec.rules[rule].span).number;
    });
    Numbers symbols;
    for (const Symbol symbol : packed_.accessing_symbols) {
      symbols.push_back(symbol ? symbol.index() : 0);
    }
    array("state_symbols", std::move(symbols));
    Numbers numbers;
    for (const State state : packed_.states) numbers.push_back(state ? state.index() : 0);
    array("state_numbers", std::move(numbers));
  }

 private:
  void bind_counts() {
    std::int32_t highest_code = 0;
    for (const Terminal terminal : grammar_.terminals()) {
      highest_code = std::max(highest_code, job_.spec.info(terminal).code);
    }
    bindings_.number("highest_code", highest_code);
    bindings_.number("terminal_count", grammar_.terminal_count());
    bindings_.number("nonterminal_count", grammar_.nonterminal_count());
    bindings_.number("rule_count", grammar_.rule_count());
    bindings_.number("state_count", packed_.codes.size());
    bindings_.number("first_accepting_slot", packed_.first_accepting_slot);
    bindings_.number("first_reducing_slot", packed_.first_reducing_slot);
    bindings_.number("slot_count", packed_.slot_count);
    bindings_.number("code_count", packed_.code_count);
    bindings_.number("start_code", packed_.codes[kStartState]);
    bindings_.flag("wide_states", packed_.code_count > INT16_MAX);
    bindings_.flag("patterns", packed_.has_patterns);
  }

  void by_slot(std::string_view name, const std::function<std::size_t(Rule)>& of_rule) {
    array(name, for_each_slot(packed_, of_rule));
  }

  void array(std::string_view name, Numbers values) {
    bind_array(name, std::move(values), style_, bindings_);
  }

  const Job& job_;
  const Grammar& grammar_;
  const PackedTable& packed_;
  const TableStyle& style_;
  Bindings& bindings_;
};

}  // namespace

void bind_array(std::string_view name, std::vector<std::uint32_t> values, const TableStyle& style,
                Bindings& bindings) {
  if (values.empty()) values.push_back(0);  // C has no empty arrays.
  const std::uint32_t highest = std::ranges::max(values);
  bindings.text(sformat("{}.type", name),
                style.types.at((highest > UINT8_MAX ? 1 : 0) + (highest > UINT16_MAX ? 1 : 0)));
  bindings.number(sformat("{}.size", name), values.size());
  bindings.writer(name, [values = std::move(values), style](Output& out) {
    if (style.write != nullptr) return style.write(out, values);
    out.numbers(values, style.indent);
  });
}

Numbers for_each_slot(const PackedTable& packed, const std::function<std::size_t(Rule)>& of_rule) {
  Numbers values;
  values.reserve(packed.slot_count);
  for (const Rule rule : packed.slot_rules) {
    values.push_back(rule ? static_cast<std::uint32_t>(of_rule(rule)) : 0);
  }
  return values;
}

void bind_tables(const Job& job, const TableStyle& style, Bindings& bindings) {
  TableBinder(job, style, bindings).bind();
}

void bind_token_codes(const Job& job, const TableStyle& style, Bindings& bindings) {
  std::vector<std::uint32_t> codes;
  for (const Terminal terminal : job.grammar().terminals())
    codes.push_back(static_cast<std::uint32_t>(job.spec.info(terminal).code));
  bind_array("token_codes", std::move(codes), style, bindings);
}

void bind_rows_apart(const PackedTable& packed, const TableStyle& style, Bindings& bindings) {
  Numbers rows;
  for (const PackedTable::Row& row : packed.rows) {
    rows.insert(rows.end(), {row.own, row.fallback});
    if (packed.has_patterns) rows.push_back(row.pattern);
  }
  bind_array("rows", std::move(rows), style, bindings);
  Numbers entries;
  append_entries(packed, entries);
  bind_array("entries", std::move(entries), style, bindings);
}

void bind_rows_together(const PackedTable& packed, const TableStyle& style, Bindings& bindings) {
  Numbers values;
  for (const PackedTable::Row& row : packed.rows) {
    values.insert(values.end(), {row.own, row.fallback - packed.code_count});
    // A processor scales an index by four for nothing, but not by three.
    if (packed.has_patterns) values.insert(values.end(), {row.pattern, 0});
  }
  bindings.number("row_width", packed.has_patterns ? 4 : 2);
  bindings.number("first_pair", values.size());
  if (packed.grid.empty()) append_entries(packed, values);
  bind_array("rows_and_pairs", std::move(values), style, bindings);
}

std::vector<Terminal> sparse_terminals(const Spec& spec) {
  std::vector<Terminal> terminals;
  for (const Terminal terminal : spec.grammar.terminals()) {
    if (spec.info(terminal).code > dense_limit(spec)) terminals.push_back(terminal);
  }
  return terminals;
}

}  // namespace anoa
