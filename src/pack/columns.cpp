#include "pack/columns.hpp"

#include "pack/comb.hpp"

namespace anoa {
namespace {

struct Jump {
  StateCode from;
  StateCode to;
};

Jagged<Nonterminal, Jump> jumps_by_nonterminal(const Table& table, const PackedTable& packed) {
  std::vector<std::pair<Nonterminal, Jump>> jumps;
  jumps.reserve(table.automaton().goto_count());
  for (StateCode code = 0; code < packed.code_count; ++code) {
    if (!packed.states[code]) continue;
    for (const GotoEdge& edge : table.automaton().parts().gotos[packed.states[code]]) {
      jumps.emplace_back(edge.nonterminal, Jump{code, packed.codes[edge.target]});
    }
  }
  return {table.grammar().nonterminal_count(), jumps};
}

}  // namespace

void pack_columns(const Table& table, PackedTable& packed) {
  const Jagged<Nonterminal, Jump> jumps = jumps_by_nonterminal(table, packed);
  packed.columns.resize(jumps.size());
  std::vector<std::uint32_t> uses(packed.code_count);  // A state is the target of one nonterminal.
  Jagged<Comb, std::uint32_t> combs;
  IdVector<Comb, Nonterminal> owners;
  for (const Nonterminal nonterminal : jumps.ids()) {
    PackedTable::Column& column = packed.columns[nonterminal];
    for (const Jump jump : jumps[nonterminal]) {
      packed.goto_sources.append(jump.from);
      if (++uses[jump.to] > uses[column.target]) column.target = jump.to;
      (jump.to < packed.slot_count ? column.reaches_slots : column.reaches_rows) = true;
    }
    packed.goto_sources.finish_row();
    column.has_one_target = uses[column.target] == jumps[nonterminal].size();
    if (column.has_one_target) continue;
    for (const Jump jump : jumps[nonterminal]) combs.append(jump.from - jumps[nonterminal][0].from);
    combs.finish_row();
    owners.push_back(nonterminal);
  }

  const IdVector<Comb, std::uint32_t> offsets = interleave(combs, Offsets::may_repeat);
  packed.gotos.resize(1);  // C has no empty arrays.
  for (const Comb comb : combs.ids()) {
    const std::span<const Jump> column = jumps[owners[comb]];
    const std::uint32_t first = column[0].from;
    packed.columns[owners[comb]].offset =
        static_cast<std::int32_t>(offsets[comb]) - static_cast<std::int32_t>(first);
    packed.gotos.resize(
        std::max<std::size_t>(packed.gotos.size(), offsets[comb] + combs[comb].back() + 1));
    for (const Jump jump : column) packed.gotos[offsets[comb] + jump.from - first] = jump.to;
  }
}

}  // namespace anoa
