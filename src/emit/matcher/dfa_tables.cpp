#include "emit/matcher/dfa_tables.hpp"

#include "pattern/packed_dfa.hpp"

namespace anoa {

void bind_dfa_tables(const Dfa& dfa, const ByteClasses& classes, const TableStyle& style,
                     Bindings& bindings) {
  const auto array = [&](std::string_view name, const auto& items, const auto& number_of) {
    std::vector<std::uint32_t> numbers;
    numbers.reserve(items.size());
    for (const auto& item : items) numbers.push_back(number_of(item));
    bind_array(name, std::move(numbers), style, bindings);
  };
  const auto index = [](auto id) { return id.index(); };
  const PackedDfa packed = pack_dfa(dfa, classes);
  array("winners", dfa.states(),
        [&](DfaState state) { return dfa.accepts(state) ? dfa.winner(state).index() + 1 : 0; });
  array("starts", dfa.starts, index);
  array("classes", classes.class_of, index);
  array("model_of", packed.rows, [](PackedDfa::Row row) { return row.model; });
  array("models", packed.models, index);
  array("bases", packed.rows, [](PackedDfa::Row row) { return row.base; });
  array("owners", packed.cells, [](PackedDfa::Cell cell) { return cell.owner.index(); });
  array("targets", packed.cells, [](PackedDfa::Cell cell) { return cell.target.index(); });
  std::size_t first_final = dfa.outcome.size();
  while (first_final > 1 && dfa.is_final(DfaState(first_final - 1))) --first_final;
  bindings.number("first_final", first_final);
}

}  // namespace anoa
