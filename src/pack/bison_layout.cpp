#include "pack/bison_layout.hpp"

#include <algorithm>
#include <map>

#include "pack/comb.hpp"

namespace anoa {
namespace {

/// The positions and values of a row or a column, where it differs from its default.
using SparseVector = std::vector<std::pair<std::uint32_t, std::int32_t>>;

class BisonPacker {
 public:
  BisonPacker(const Grammar& grammar, const PackedTable& packed)
      : grammar_(grammar), packed_(packed) {
    layout_.error = -static_cast<std::int32_t>(grammar.rule_count()) - 1;
  }

  BisonLayout pack() && {
    std::vector<Comb> rows;
    std::vector<Comb> columns;
    for (const StateCode code : packed_.codes) rows.push_back(add_row(code));
    for (const Nonterminal nonterminal : grammar_.nonterminals()) {
      columns.push_back(add_column(nonterminal));
    }
    const IdVector<Comb, std::uint32_t> offsets = interleave(positions_, Offsets::distinct);
    for (const auto& [entries, comb] : combs_) place(entries, offsets[comb]);
    // Some users' code loops while `i < YYLAST`, so the entry at YYLAST is left unused.
    layout_.table.push_back(0);
    layout_.check.push_back(-1);
    const auto offset_of = [&](Comb comb) {
      return comb ? static_cast<std::int32_t>(offsets[comb]) : BisonLayout::kNoEntries;
    };
    std::ranges::transform(rows, std::back_inserter(layout_.rows), offset_of);
    std::ranges::transform(columns, std::back_inserter(layout_.columns), offset_of);
    return std::move(layout_);
  }

 private:
  std::int32_t number_of(StateCode code) const {
    return static_cast<std::int32_t>(packed_.states[code].index());
  }

  std::int32_t encoded(PackedAction action) const {
    if (action >= packed_.first_split_action()) {
      action = packed_.splits[PackedTable::Split(action - packed_.first_split_action())].front();
    }
    if (action < packed_.code_count) return number_of(action);
    const Rule rule = packed_.slot_rules[action - packed_.code_count];
    return rule ? -static_cast<std::int32_t>(rule.index()) - 1 : layout_.error;
  }

  Comb add_row(StateCode code) {
    const bool is_slot = code < packed_.slot_count;
    const PackedAction fallback = is_slot ? packed_.action(code, kEndOfInput)
                                          : packed_.rows[code - packed_.slot_count].fallback;
    layout_.default_rules.push_back(encoded(fallback) == layout_.error ? 0 : -encoded(fallback));
    if (is_slot) return {};
    SparseVector entries;
    for (const Terminal terminal : grammar_.terminals()) {
      const PackedAction action = packed_.action(code, terminal);
      if (action != fallback) entries.emplace_back(terminal.index(), encoded(action));
    }
    return comb_for(std::move(entries));
  }

  Comb add_column(Nonterminal nonterminal) {
    const std::span<const StateCode> sources = packed_.goto_sources[nonterminal];
    const StateCode commonest = packed_.columns[nonterminal].target;
    layout_.default_gotos.push_back(sources.empty() ? 0 : number_of(commonest));
    SparseVector entries;
    for (const StateCode source : sources) {
      const StateCode target = packed_.goto_target(source, nonterminal);
      if (target != commonest) entries.emplace_back(number_of(source), number_of(target));
    }
    std::ranges::sort(entries);
    return comb_for(std::move(entries));
  }

  /// Equal vectors share their place.
  Comb comb_for(SparseVector entries) {
    if (entries.empty()) return {};
    const auto [found, is_new] = combs_.try_emplace(std::move(entries));
    if (!is_new) return found->second;
    for (const auto& [position, value] : found->first) positions_.append(position);
    return found->second = positions_.finish_row();
  }

  void place(const SparseVector& entries, std::size_t offset) {
    const std::size_t size = std::max(layout_.table.size(), offset + entries.back().first + 1);
    layout_.table.resize(size, 0);
    layout_.check.resize(size, -1);
    for (const auto& [position, value] : entries) {
      layout_.table[offset + position] = value;
      layout_.check[offset + position] = static_cast<std::int32_t>(position);
    }
  }

  const Grammar& grammar_;
  const PackedTable& packed_;
  BisonLayout layout_;
  std::map<SparseVector, Comb> combs_;
  Jagged<Comb, std::uint32_t> positions_;
};

}  // namespace

BisonLayout bison_layout(const Grammar& grammar, const PackedTable& packed) {
  return BisonPacker(grammar, packed).pack();
}

}  // namespace anoa
